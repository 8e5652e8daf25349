#include "game/weapons/sweep.hpp"

namespace swathe::game {

std::optional<glm::vec3> Sweep::crossing(const Capsule& capsule) const {
    const float a = plane.height_of(capsule.a);
    const float b = plane.height_of(capsule.b);
    const float along = std::abs(a - b) > 1e-6f ? saturate(a / (a - b)) : 0.5f;
    const float height = glm::mix(a, b, along);
    const glm::vec3 point = glm::mix(capsule.a, capsule.b, along) - plane.normal * height;
    if (std::abs(height) > capsule.radius || glm::distance(point, pivot_for(point)) > reach + capsule.radius)
        return std::nullopt;
    return point;
}

bool Sweep::has_passed(glm::vec3 point, float margin) const {
    if (lane_start && !last_hilt) return true;
    const glm::vec3 offset = point - plane.point;
    return glm::dot(offset, from + to) > -margin &&
           glm::dot(point - last_hilt.value_or(plane.point), glm::cross(plane.normal, from)) >= -margin &&
           glm::dot(offset, glm::cross(plane.normal, to)) <= margin;
}

glm::vec3 Sweep::pivot_for(glm::vec3 point) const {
    if (last_hilt) return closest_on_segment(point, *last_hilt, plane.point);
    return lane_start ? closest_on_segment(point, *lane_start, plane.point) : plane.point;
}

glm::vec3 Sweep::heading_at(glm::vec3 point) const {
    if (lane_start) return normalize_or(plane.point - *lane_start, to);
    return normalize_or(glm::cross(plane.normal, point - plane.point), to);
}

}  // namespace swathe::game
