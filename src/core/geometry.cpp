#include "core/geometry.hpp"

namespace swathe {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();

// When a point that starts at `offset` and moves at `velocity` first comes within `radius` of zero.
float time_to_reach(glm::vec3 offset, glm::vec3 velocity, float radius) {
    const float speed_squared = length_squared(velocity);
    if (speed_squared < 1e-12f) return never;
    // Measured from the closest approach, which stays precise for a small target far away.
    const float closest = -glm::dot(offset, velocity) / speed_squared;
    const float margin = square(radius) - length_squared(offset + velocity * closest);
    if (margin < 0.0f) return never;
    const float time = closest - std::sqrt(margin / speed_squared);
    if (time < 0.0f) return never;
    return time;
}

}  // namespace

glm::vec3 closest_on_segment(glm::vec3 point, glm::vec3 a, glm::vec3 b) {
    const glm::vec3 axis = b - a;
    const float extent = length_squared(axis);
    return extent > 0.0f ? a + axis * saturate(glm::dot(point - a, axis) / extent) : a;
}

std::optional<float> intersect(const Ray& ray, const Capsule& capsule) {
    const glm::vec3 nearest = closest_on_segment(ray.origin, capsule.a, capsule.b);
    if (length_squared(nearest - ray.origin) <= square(capsule.radius)) return 0.0f;

    float first = std::min(time_to_reach(ray.origin - capsule.a, ray.direction, capsule.radius),
                           time_to_reach(ray.origin - capsule.b, ray.direction, capsule.radius));
    const glm::vec3 axis = normalize_or(capsule.b - capsule.a, up);
    const auto across = [axis](glm::vec3 v) { return v - axis * glm::dot(v, axis); };
    const float side = time_to_reach(across(ray.origin - capsule.a), across(ray.direction), capsule.radius);
    if (side < first) {
        const float along = glm::dot(ray.at(side) - capsule.a, axis);
        if (along >= 0.0f && along <= glm::distance(capsule.a, capsule.b)) first = side;
    }
    if (first > ray.length) return std::nullopt;
    return first;
}

std::optional<float> intersect(const Ray& ray, const Triangle& triangle) {
    // Neighbours overlap by this much, so that no ray slips between them.
    constexpr float overlap = 1e-5f;
    const glm::vec3 ab = triangle.b - triangle.a;
    const glm::vec3 ac = triangle.c - triangle.a;
    const glm::vec3 p = glm::cross(ray.direction, ac);
    const float determinant = glm::dot(ab, p);
    if (std::abs(determinant) < 1e-12f) return std::nullopt;
    const glm::vec3 offset = ray.origin - triangle.a;
    const glm::vec3 q = glm::cross(offset, ab);
    const float u = glm::dot(offset, p) / determinant;
    const float v = glm::dot(ray.direction, q) / determinant;
    const float distance = glm::dot(ac, q) / determinant;
    if (u < -overlap || v < -overlap || u + v > 1.0f + overlap) return std::nullopt;
    if (distance < 0.0f || distance > ray.length) return std::nullopt;
    return distance;
}

}  // namespace swathe
