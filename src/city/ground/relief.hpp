#pragma once

#include <array>
#include <unordered_set>

#include "city/site.hpp"
#include "core/function_ref.hpp"

namespace swathe::city::ground {

inline constexpr float tile_size = 128.0f;  // m
inline constexpr float finest_cell = 4.0f;  // m

// The site's ground, out to whole tiles.
[[nodiscard]] geo::Box extent_of(const Site& site);
// Roughly how far a point is outside play, in metres.
[[nodiscard]] float remoteness(const geo::Box& play, glm::vec2 point);

// Anticlockwise from above, starting at its right angle.
using Facet = std::array<glm::vec3, 3>;
[[nodiscard]] float height_on(const Facet& facet, glm::vec2 point);

// The ground's triangles. Each tile is two, which are halved again and again wherever they stray from the
// true height. Both triangles on an edge are halved together, so there are no cracks.
class Relief {
public:
    using Height = FunctionRef<float(glm::vec2)>;

    // Level, at 0.
    explicit Relief(const Site& site);
    Relief(const Site& site, Height truth);

    [[nodiscard]] const geo::Box& extent() const { return extent_; }
    // The renderer carries the ground on to the horizon from its rim, which nothing may therefore overhang.
    [[nodiscard]] glm::vec2 kept_in(glm::vec2 point) const {
        return glm::clamp(point, extent_.min, extent_.max);
    }
    [[nodiscard]] bool is_level() const { return level_; }
    // Past the edge it keeps the edge's height.
    [[nodiscard]] float height(glm::vec2 point) const;
    [[nodiscard]] glm::vec3 on_ground(glm::vec2 point, float lift = 0.0f) const {
        return geo::raised(point, height(point) + lift);
    }
    // Those whose boxes reach into the region.
    void for_each_facet(const geo::Box& region, FunctionRef<void(const Facet&)> visit) const;
    // With a point wherever it passes over a fold.
    [[nodiscard]] geo::Line creased(std::span<const glm::vec2> line) const;

private:
    struct Node {
        std::uint32_t halves = 0;  // the first of two nodes, or 0 if it is whole
        float middle = 0.0f;       // the height at which its long side is split
    };
    using Splits = std::unordered_set<std::uint64_t>;

    [[nodiscard]] glm::ivec2 tile_at(glm::vec2 point) const;
    [[nodiscard]] Facet root(std::uint32_t node) const;
    void halve(std::uint32_t node, const Facet& facet, const Splits& splits, Height truth);
    void visit_under(std::uint32_t node, const Facet& facet, const geo::Box& region,
                     FunctionRef<void(const Facet&)> visit) const;

    geo::Box extent_;
    glm::ivec2 tiles_;
    bool level_ = true;
    std::vector<float> corners_;  // of the tiles, in rows
    std::vector<Node> nodes_;     // first two for each tile
};

}  // namespace swathe::city::ground
