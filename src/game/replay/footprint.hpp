#pragma once

#include "core/math.hpp"
#include "game/weapons/kind.hpp"
#include "movement/mode.hpp"

namespace swathe::game {

// What one tick left of the player: enough to show a ghost, under any rules.
struct Footprint {
    static constexpr float longest_step = 3.5f;  // m; more is a respawn

    glm::vec3 position{0.0f};
    float yaw = 0.0f, pitch = 0.0f;  // degrees
    movement::Mode mode = movement::Mode::ground;
    float wall_yaw = 0.0f;  // degrees, of the normal of the wall last held
    bool crouched = false;
    WeaponKind weapon = WeaponKind::rifle;
    bool attacking = false;
    float seconds = 0.0f;  // of the world's time that the tick took
    int checkpoints = 0;   // reached
    bool timed = false;    // the race's clock ran in this tick
    // The arena's layout, or the one that it is changing to.
    int layout = 0, layout_size = 0;
    bool bowl = false;
};

}  // namespace swathe::game
