#pragma once

#include "core/math.hpp"
#include "game/enemies/kind.hpp"

namespace swathe::game {

// A body at one moment.
struct Stance {
    glm::vec3 position{0.0f};
    glm::vec3 heading{0.0f, 0.0f, 1.0f};
    float scale = 1.0f;
    float seconds = 0.0f;              // since its clip began
    float frame = 0.0f;                // of the baked poses
    float left_frame = 0.0f;           // the pose that it is fading out of
    float fade = 0.0f;                 // how much of that pose is left
    EnemyKind kind = EnemyKind::husk;  // whose poses they are

    // Models face +Z.
    [[nodiscard]] glm::vec3 turn(glm::vec3 v) const {
        return {v.x * heading.z + v.z * heading.x, v.y, v.z * heading.z - v.x * heading.x};
    }
    [[nodiscard]] glm::vec3 place(glm::vec3 point) const { return position + turn(point * scale); }
};

}  // namespace swathe::game
