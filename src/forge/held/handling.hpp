#pragma once

#include "forge/held/rig.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::held_parts {

// What an animator sets, for any weapon. The grip is on the weapon.
struct Handling {
    Transform weapon;
    Transform left_grip = fore_grip();
    Transform free_hand;       // the left hand's frame, once it has let go
    glm::vec3 shoulder{0.0f};  // m by which its shoulder shifts then, which slants the forearm
    float let_go = 0.0f;       // each of these runs from 0 to 1
    float open_hand = 0.0f;    // enough to pass round a grip
    float flat_hand = 0.0f;    // or down to -1, for a fist
    float flaps_open = 0.0f;
};

// Poses the weapon as a whole, and the left arm.
void pose_shared_bones(Poser& poser, const Handling& handling);

}  // namespace swathe::forge::held_parts
