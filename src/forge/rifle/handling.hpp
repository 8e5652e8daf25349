#pragma once

#include "forge/rifle/rig.hpp"

namespace swathe::forge::rifle_parts {

inline constexpr float bolt_travel = 0.075f;  // m

// What an animator sets. The gun and the free hand are in the rifle's space, and the grips are on the gun.
struct Handling {
    Transform gun;
    Transform left_grip = fore_grip();
    Transform magazine = magazine_grip();
    Transform free_hand;       // the left hand's frame, once it has let go
    glm::vec3 shoulder{0.0f};  // m by which its shoulder shifts then, which slants the forearm
    float let_go = 0.0f;       // each of these runs from 0 to 1
    float open_hand = 0.0f;    // enough to pass round a grip
    float flat_hand = 0.0f;    // or down to -1, for a fist
    float bolt_back = 0.0f;
    float barrel_back = 0.0f;
    float flaps_open = 0.0f;
};

[[nodiscard]] mesh::Pose pose_of(const Handling& handling);

}  // namespace swathe::forge::rifle_parts
