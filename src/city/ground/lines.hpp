#pragma once

#include <optional>

#include "geo/box_index.hpp"

// Flat geometry that is needed too often to go through GEOS.
namespace swathe::city::ground {

// Of unit length, and north if the two are one.
[[nodiscard]] inline glm::vec2 heading(glm::vec2 from, glm::vec2 to) {
    const float length = glm::distance(from, to);
    return length > 1e-6f ? (to - from) / length : glm::vec2(0.0f, -1.0f);
}
// How far a point is to the right of a line, times the line's length.
[[nodiscard]] inline float rightward(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
    return glm::dot(geo::to_the_right(to - from), point - from);
}
[[nodiscard]] inline float distance_to_edge(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    return glm::distance(point, geo::closest_on_edge(point, from, to));
}
[[nodiscard]] inline geo::Box box_between(glm::vec2 one, glm::vec2 other) {
    return {glm::min(one, other), glm::max(one, other)};
}
[[nodiscard]] inline geo::Box box_round(glm::vec2 point, float reach = 0.0f) {
    return {point - reach, point + reach};
}
[[nodiscard]] geo::BoxIndex index_of(std::span<const glm::vec2> points);

// The share of the way from `a` to `b` at which that edge crosses the other.
[[nodiscard]] std::optional<float> crossing_of(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d);
// The shares of the way at which an edge enters a box and leaves it.
[[nodiscard]] std::optional<glm::vec2> stay_in(const geo::Box& box, glm::vec2 from, glm::vec2 to);
[[nodiscard]] std::vector<geo::Line> pieces_in(const geo::Box& box, std::span<const glm::vec2> line);
// Where a ring leaves and comes back, it runs along the cut.
void keep_left_of(glm::vec2 from, glm::vec2 to, geo::Line& ring);
[[nodiscard]] geo::Line ring_in(const geo::Box& box, geo::Line ring);

// For each point, the step that moves both its edges a metre to the right. There must be two or more.
[[nodiscard]] geo::Line mitres_of(std::span<const glm::vec2> line);
// A ring that circles all the ground within half of `width` of a line, and some of it more than once.
[[nodiscard]] geo::Line stroke(std::span<const glm::vec2> line, float width, bool round_start,
                               bool round_end);
// Without the points that lie within `tolerance` of the line that is left.
[[nodiscard]] geo::Line simplified(std::span<const glm::vec2> line, float tolerance);

struct Station {
    glm::vec2 at, along;
    std::size_t edge;  // of the line
};
// About `spacing` apart, and half of that from each end.
[[nodiscard]] std::vector<Station> stations_along(std::span<const glm::vec2> line, float spacing);

}  // namespace swathe::city::ground
