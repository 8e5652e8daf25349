#pragma once

#include <span>

#include "core/transform.hpp"

namespace swathe::audio {

// The state that lasting sounds follow.
struct Scene {
    Transform listener;                                // the eye's pose
    std::span<const float> enemy_x, enemy_y, enemy_z;  // m, at the feet of every live enemy
    std::span<const float> enemy_speed;                // m/s
};

}  // namespace swathe::audio
