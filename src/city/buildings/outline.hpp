#pragma once

#include <cstdint>

#include "geo/shapes.hpp"

namespace swathe::city::buildings {

// One side of a polygon. Seen from outside, it runs from left to right.
struct Edge {
    glm::vec2 from{0.0f}, to{0.0f};
    glm::vec2 along{0.0f}, out{0.0f};  // unit vectors
    float length = 0.0f;
    std::uint32_t ring = 0;  // 0 for the outer one
    std::uint32_t previous = 0, next = 0;

    // The end is exact, so that walls meet without a crack.
    [[nodiscard]] glm::vec2 at(float distance, float off = 0.0f) const {
        return (distance >= length ? to : from + along * distance) + out * off;
    }
    [[nodiscard]] glm::vec2 middle(float off = 0.0f) const { return at(0.5f * length, off); }
    [[nodiscard]] float distance_along(glm::vec2 point) const { return glm::dot(point - from, along); }
    [[nodiscard]] float distance_to(glm::vec2 point) const {
        return glm::distance(point, geo::closest_on_edge(point, from, to));
    }
};

[[nodiscard]] Edge edge_between(glm::vec2 from, glm::vec2 to);
// Ring after ring.
[[nodiscard]] std::vector<Edge> edges_of(const geo::Polygon& polygon);
[[nodiscard]] const Edge& longest_of(std::span<const Edge> edges);
// How the corner between two edges moves when both move out by a metre. A needle's point is held back.
[[nodiscard]] glm::vec2 mitre(const Edge& before, const Edge& after);

// Without the corners that lie within `tolerance` of a straight wall, and without pinholes.
[[nodiscard]] geo::Polygon tidied(const geo::Polygon& polygon, float tolerance);
// Twice the area over the perimeter, which for a long thin shape is its width.
[[nodiscard]] float breadth_of(const geo::Polygon& polygon);
[[nodiscard]] glm::vec2 centroid_of(std::span<const glm::vec2> ring);
[[nodiscard]] glm::vec2 point_inside(const geo::Polygon& polygon);

}  // namespace swathe::city::buildings
