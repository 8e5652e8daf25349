#include "formats/obj/polygon.hpp"

#include <array>
#include <numeric>

namespace swathe::formats::obj {

// Ear clipping, as seen along the polygon's mean normal.
std::vector<std::uint32_t> triangulate(std::span<const mesh::Vertex> corners) {
    const auto area = [&](std::size_t a, std::size_t b, std::size_t c) {
        return glm::cross(corners[b].position - corners[a].position,
                          corners[c].position - corners[a].position);
    };
    glm::vec3 normal(0.0f);
    for (std::size_t i = 2; i < corners.size(); ++i) normal += area(0, i - 1, i);
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return glm::dot(area(a, b, c), normal);
    };

    std::vector<std::uint32_t> ring(corners.size());
    std::iota(ring.begin(), ring.end(), 0U);
    const auto is_ear = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const auto inside = [&](std::uint32_t other) {
            const glm::vec3 point = corners[other].position;
            if (point == corners[a].position || point == corners[b].position || point == corners[c].position)
                return false;
            return turn(a, b, other) >= 0.0f && turn(b, c, other) >= 0.0f && turn(c, a, other) >= 0.0f;
        };
        return turn(a, b, c) > 0.0f && std::ranges::none_of(ring, inside);
    };

    std::vector<std::uint32_t> triangles;
    // A polygon that crosses itself runs out of ears, and what is left of it becomes a fan.
    for (std::size_t tip = 1, misses = 0; ring.size() > 3 && misses < ring.size(); tip %= ring.size()) {
        const std::array ear{ring[(tip + ring.size() - 1) % ring.size()], ring[tip],
                             ring[(tip + 1) % ring.size()]};
        if (is_ear(ear[0], ear[1], ear[2])) {
            triangles.insert(triangles.end(), ear.begin(), ear.end());
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(tip));
            misses = 0;
        } else {
            ++tip;
            ++misses;
        }
    }
    for (std::size_t i = 2; i < ring.size(); ++i)
        triangles.insert(triangles.end(), {ring[0], ring[i - 1], ring[i]});
    return triangles;
}

}  // namespace swathe::formats::obj
