#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <numbers>

// Metres and seconds; right-handed with Y up. Yaw 0 looks along -Z and positive yaw turns left.
namespace swathe {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr glm::vec3 up{0.0f, 1.0f, 0.0f};

[[nodiscard]] constexpr float radians(float angle) {
    return angle * (pi / 180.0f);
}
[[nodiscard]] constexpr float degrees(float angle) {
    return angle * (180.0f / pi);
}
[[nodiscard]] constexpr float square(float value) {
    return value * value;
}
[[nodiscard]] constexpr float saturate(float value) {
    return std::clamp(value, 0.0f, 1.0f);
}

[[nodiscard]] inline glm::vec3 horizontal(glm::vec3 v) {
    return {v.x, 0.0f, v.z};
}
[[nodiscard]] inline float length_squared(glm::vec3 v) {
    return glm::dot(v, v);
}

[[nodiscard]] inline glm::vec3 normalize_or(glm::vec3 v, glm::vec3 fallback) {
    const float length = glm::length(v);
    return length > 1e-6f ? v / length : fallback;
}

// Steps toward a target without overshooting it.
[[nodiscard]] inline glm::vec3 move_toward(glm::vec3 from, glm::vec3 to, float step) {
    const float distance = glm::distance(from, to);
    return distance <= step ? to : from + (to - from) * (step / distance);
}

// Angles here are in degrees.
[[nodiscard]] inline glm::vec3 look_direction(float yaw, float pitch = 0.0f) {
    const float level = std::cos(radians(pitch));
    return {-std::sin(radians(yaw)) * level, std::sin(radians(pitch)), -std::cos(radians(yaw)) * level};
}
[[nodiscard]] inline float yaw_of(glm::vec3 direction) {
    return degrees(std::atan2(-direction.x, -direction.z));
}
[[nodiscard]] inline float pitch_of(glm::vec3 direction) {
    return degrees(std::atan2(direction.y, glm::length(horizontal(direction))));
}
[[nodiscard]] inline float wrap_degrees(float angle) {
    return std::remainder(angle, 360.0f);
}

}  // namespace swathe
