#pragma once

#include "fuzz/harness.hpp"
#include "game/command.hpp"

namespace swathe::fuzz {

// Wherever a command came from, the rules must be able to trust it.
inline void require_playable(const game::Command& command) {
    require(std::abs(command.move.x) <= 1.0f && std::abs(command.move.y) <= 1.0f,
            "a move is within a stick's throw");
    require(std::isfinite(command.yaw + command.pitch + command.blade_angle.value_or(0.0f)),
            "angles are finite");
    if (!command.tracking) return;
    for (const Transform& pose :
         {command.tracking->head, command.tracking->blade.pose, command.tracking->gun.pose}) {
        require(std::isfinite(length_squared(pose.position)), "a pose is somewhere");
        require(std::abs(glm::length(pose.rotation) - 1.0f) < 0.01f, "a rotation is of unit length");
    }
}

}  // namespace swathe::fuzz
