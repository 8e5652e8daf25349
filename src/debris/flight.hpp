#pragma once

#include "core/transform.hpp"
#include "level/level.hpp"

// What is the same for remnants, fragments and casings as they fly.
namespace swathe::debris {

// Whatever falls this far below the lowest floor is gone.
inline constexpr float abyss = 30.0f;  // m

// What lies at rest must then be looked at again in every tick.
[[nodiscard]] inline bool has_moving_blocks(const level::Level& level) {
    return level.navigation() == nullptr;
}

// `spin` is in rad/s about each axis.
[[nodiscard]] inline glm::quat spun(glm::quat rotation, glm::vec3 spin, float seconds) {
    return glm::normalize(glm::quat(1.0f, spin * (0.5f * seconds)) * rotation);
}

}  // namespace swathe::debris
