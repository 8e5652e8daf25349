#include "nav/fence.hpp"

namespace swathe::nav {

Fence::Fence(std::span<const Triangle> faces, glm::vec3 inside) {
    std::vector<glm::vec3> ends;
    for (const Triangle& face : faces) {
        ends.clear();
        for (auto [low, high] : {std::pair(face.a, face.b), {face.b, face.c}, {face.c, face.a}}) {
            // Two faces that share an edge must find the very same point on it.
            if (low.y > high.y) std::swap(low, high);
            if (low.y <= inside.y && inside.y < high.y)
                ends.push_back(horizontal(low + (high - low) * ((inside.y - low.y) / (high.y - low.y))));
        }
        if (ends.size() == 2) rails_.push_back({ends[0], ends[1]});
    }
    if (!is_closed() || shuts_out(inside)) rails_.clear();
}

bool Fence::is_closed() const {
    std::vector<std::pair<float, float>> ends;
    ends.reserve(2 * rails_.size());
    for (const Rail& rail : rails_) {
        ends.emplace_back(rail.a.x, rail.a.z);
        ends.emplace_back(rail.b.x, rail.b.z);
    }
    std::ranges::sort(ends);
    for (std::size_t i = 0; i < ends.size(); i += 2) {
        if (ends[i] != ends[i + 1]) return false;
    }
    return true;
}

Bounds Fence::trim(Bounds bounds) const {
    Bounds rings;
    for (const Rail& rail : rails_) {
        rings.add(rail.a);
        rings.add(rail.b);
    }
    rings.min.y = bounds.min.y;
    rings.max.y = bounds.max.y;
    if (empty() || !rings.overlaps(bounds)) return bounds;
    return {glm::max(bounds.min, rings.min), glm::min(bounds.max, rings.max)};
}

bool Fence::may_cross(const Bounds& region) const {
    const Bounds flat{horizontal(region.min), horizontal(region.max)};
    return std::ranges::any_of(rails_, [&flat](const Rail& rail) {
        return flat.overlaps({glm::min(rail.a, rail.b), glm::max(rail.a, rail.b)});
    });
}

bool Fence::shuts_out(glm::vec3 point) const {
    std::vector<float> crossings;
    find_crossings(point.z, crossings);
    return !empty() && (std::ranges::lower_bound(crossings, point.x) - crossings.begin()) % 2 == 0;
}

void Fence::find_crossings(float z, std::vector<float>& crossings) const {
    crossings.clear();
    for (const auto& [a, b] : rails_) {
        if ((a.z <= z) != (b.z <= z)) crossings.push_back(a.x + (b.x - a.x) * (z - a.z) / (b.z - a.z));
    }
    std::ranges::sort(crossings);
}

}  // namespace swathe::nav
