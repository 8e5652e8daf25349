#include "nav/straightening.hpp"

#include <recastnavigation/Recast.h>

#include <cstring>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace swathe::nav {
namespace {

constexpr float tooth = 1.5f;  // voxels; a straight edge strays by less than a diagonal

// As Recast lays it out.
struct OutlineVertex {
    int x, y, z;
    int flags;  // with the region across the edge that follows, or 0 for a wall

    [[nodiscard]] glm::vec2 on_map() const { return {x, z}; }
    [[nodiscard]] int across() const { return flags & RC_CONTOUR_REG_MASK; }
};

float squared_distance_to_edge(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 edge = to - from;
    const float share =
        std::clamp(glm::dot(point - from, edge) / std::max(glm::dot(edge, edge), 1.0f), 0.0f, 1.0f);
    const glm::vec2 offset = point - from - edge * share;
    return glm::dot(offset, offset);
}

class Straightener {
public:
    explicit Straightener(const rcContourSet& outlines) {
        for (const rcContour& outline : std::span(outlines.conts, outlines.nconts)) {
            for (int index = 0; index < outline.nverts; ++index)
                all_.emplace_back(outline.verts[4 * index], outline.verts[4 * index + 2]);
        }
    }

    void straighten(rcContour& outline) {
        ring_.resize(outline.nverts);
        std::memcpy(ring_.data(), outline.verts, std::span(ring_).size_bytes());
        const auto differ = [](const OutlineVertex& a, const OutlineVertex& b) {
            return a.across() != b.across();
        };
        const auto change = std::ranges::adjacent_find(ring_, differ);
        if (change == ring_.end()) return;
        std::ranges::rotate(ring_, change + 1);
        ring_.push_back(ring_.front());

        kept_.clear();
        for (std::size_t first = 0, last = 1; last < ring_.size(); ++last) {
            if (last + 1 < ring_.size() && !differ(ring_[first], ring_[last])) continue;
            keep_seam(std::span(ring_).subspan(first, last - first + 1));
            first = last;
        }
        outline.nverts = static_cast<int>(kept_.size());
        std::memcpy(outline.verts, kept_.data(), std::span(kept_).size_bytes());
    }

private:
    // Keeps all but the last vertex. The regions on both sides must keep the same, so both go the same way.
    void keep_seam(std::span<OutlineVertex> seam) {
        if (seam.front().across() == 0 || seam.size() == 2) {
            kept_.insert(kept_.end(), seam.begin(), seam.end() - 1);
            return;
        }
        kept_.push_back(seam.front());
        const auto first_bend = std::ssize(kept_);
        const bool backward =
            std::pair(seam.back().x, seam.back().z) < std::pair(seam.front().x, seam.front().z);
        if (backward) std::ranges::reverse(seam);
        keep_bends(seam);
        if (!backward) return;
        std::ranges::reverse(seam);
        std::reverse(kept_.begin() + first_bend, kept_.end());
    }

    // Douglas and Peucker's simplification. It keeps neither end.
    void keep_bends(std::span<const OutlineVertex> seam) {
        if (seam.size() <= 2) return;
        const auto strays = [&](const OutlineVertex& vertex) {
            return squared_distance_to_edge(vertex.on_map(), seam.front().on_map(), seam.back().on_map());
        };
        const auto worst = std::ranges::max_element(seam.begin() + 1, seam.end() - 1, {}, strays);
        if (strays(*worst) <= square(tooth) && !is_crowded(seam)) return;
        keep_bends({seam.begin(), worst + 1});
        kept_.push_back(*worst);
        keep_bends({worst, seam.end()});
    }

    // Whether another outline comes so near that the straight edge might cross it.
    [[nodiscard]] bool is_crowded(std::span<const OutlineVertex> seam) const {
        const glm::vec2 from = seam.front().on_map();
        const glm::vec2 to = seam.back().on_map();
        return std::ranges::any_of(all_, [&](glm::vec2 point) {
            return glm::dot(point - from, point - to) < 0.0f &&
                   squared_distance_to_edge(point, from, to) <= square(tooth) &&
                   std::ranges::find(seam, point, &OutlineVertex::on_map) == seam.end();
        });
    }

    std::vector<glm::vec2> all_;  // as they were
    std::vector<OutlineVertex> ring_, kept_;
};

}  // namespace

void straighten_seams(const rcContourSet& outlines) {
    Straightener straightener(outlines);
    for (rcContour& outline : std::span(outlines.conts, outlines.nconts)) straightener.straighten(outline);
}

}  // namespace swathe::nav
