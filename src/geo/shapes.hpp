#pragma once

#include <limits>
#include <span>
#include <vector>

#include "core/math.hpp"

// Flat shapes in metres. A point's x is east and its y is south, so they are the world's x and z.
namespace swathe::geo {

using Line = std::vector<glm::vec2>;

// Seen from above, the inside is on the left of every edge. A ring does not repeat its first point.
struct Polygon {
    Line outer;
    std::vector<Line> holes;
};
using Polygons = std::vector<Polygon>;

// Starts empty, and grows to hold what is added.
struct Box {
    glm::vec2 min{std::numeric_limits<float>::max()};
    glm::vec2 max{std::numeric_limits<float>::lowest()};

    void add(glm::vec2 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] glm::vec2 centre() const { return 0.5f * (min + max); }
    [[nodiscard]] glm::vec2 size() const { return max - min; }
    [[nodiscard]] Box grown(float margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y;
    }
    [[nodiscard]] bool contains(glm::vec2 point) const { return overlaps({point, point}); }
};

[[nodiscard]] inline glm::vec3 raised(glm::vec2 point, float height) {
    return {point.x, height, point.y};
}
[[nodiscard]] inline glm::vec2 flat(glm::vec3 point) {
    return {point.x, point.z};
}
// As seen from above. Along a ring, it points outward.
[[nodiscard]] inline glm::vec2 to_the_right(glm::vec2 direction) {
    return {-direction.y, direction.x};
}

[[nodiscard]] Box box_of(std::span<const glm::vec2> points);
[[nodiscard]] Box box_of(std::span<const Polygon> polygons);
[[nodiscard]] Polygon polygon_of(const Box& box);
// Its first side runs along `along`, which is of unit length.
[[nodiscard]] Polygon rectangle(glm::vec2 centre, glm::vec2 along, glm::vec2 size);
[[nodiscard]] Polygon disc(glm::vec2 centre, float radius, int sides);
// Positive for an outer ring, and negative for a hole.
[[nodiscard]] double signed_area(std::span<const glm::vec2> ring);
[[nodiscard]] double area_of(const Polygon& polygon);
[[nodiscard]] double area_of(std::span<const Polygon> polygons);
[[nodiscard]] float length_of(std::span<const glm::vec2> line);
// Reverses any ring that runs the wrong way.
void wind(Polygon& polygon);
[[nodiscard]] bool contains(const Polygon& polygon, glm::vec2 point);
[[nodiscard]] bool contains(std::span<const Polygon> polygons, glm::vec2 point);
[[nodiscard]] glm::vec2 closest_on_edge(glm::vec2 point, glm::vec2 from, glm::vec2 to);

}  // namespace swathe::geo
