#pragma once

#include <limits>
#include <optional>

#include "core/math.hpp"

namespace swathe {

// Starts empty, and grows to hold what is added.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    void add(glm::vec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    [[nodiscard]] Bounds grown(float margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] glm::vec3 centre() const { return (min + max) * 0.5f; }
    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y &&
               min.z <= other.max.z && max.z >= other.min.z;
    }
    [[nodiscard]] bool contains(glm::vec3 point) const { return overlaps({point, point}); }
};

// Anticlockwise when seen from the front.
struct Triangle {
    glm::vec3 a, b, c;

    [[nodiscard]] glm::vec3 normal() const { return normalize_or(glm::cross(b - a, c - a), glm::vec3(0.0f)); }
    [[nodiscard]] float area() const { return 0.5f * glm::length(glm::cross(b - a, c - a)); }
    [[nodiscard]] Bounds bounds() const { return {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))}; }
    [[nodiscard]] Triangle moved(glm::vec3 by) const { return {a + by, b + by, c + by}; }
};

// Every point within `radius` of the segment from a to b.
struct Capsule {
    glm::vec3 a{0.0f}, b{0.0f};
    float radius = 0.0f;
};

struct Plane {
    glm::vec3 point{0.0f};
    glm::vec3 normal = up;  // unit length; it points to the side called above

    [[nodiscard]] float height_of(glm::vec3 position) const { return glm::dot(position - point, normal); }
};

struct Ray {
    glm::vec3 origin{0.0f};
    glm::vec3 direction{0.0f, 0.0f, -1.0f};  // unit length
    float length = 0.0f;

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + direction * distance; }
};

[[nodiscard]] inline Ray ray_between(glm::vec3 from, glm::vec3 to) {
    return {from, normalize_or(to - from, up), glm::distance(from, to)};
}

[[nodiscard]] glm::vec3 closest_on_segment(glm::vec3 point, glm::vec3 a, glm::vec3 b);

// The distance along the ray at which it first touches the shape: 0 if it starts inside.
[[nodiscard]] std::optional<float> intersect(const Ray& ray, const Capsule& capsule);
[[nodiscard]] std::optional<float> intersect(const Ray& ray, const Triangle& triangle);

}  // namespace swathe
