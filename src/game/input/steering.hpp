#pragma once

#include "core/math.hpp"

// From what the bot wants to what goes in a command. Angles are in degrees.
namespace swathe::game {

// The stick that goes that way, for a view with that yaw.
[[nodiscard]] inline glm::vec2 stick_for(glm::vec3 way, float yaw) {
    const glm::vec3 forward = look_direction(yaw);
    return {glm::dot(way, glm::cross(forward, up)), glm::dot(way, forward)};
}

// The yaw and the pitch, as x and y, that would turn a view along `sight` but for the `error` in its aim.
[[nodiscard]] inline glm::vec3 turn_to(glm::vec3 sight, glm::vec2 error, float yaw, float pitch) {
    return {wrap_degrees(yaw_of(sight) + error.x - yaw), pitch_of(sight) + error.y - pitch, 0.0f};
}

}  // namespace swathe::game
