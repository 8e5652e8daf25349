#pragma once

#include "forge/shape/kit.hpp"

namespace swathe::forge::held_parts {

void add_left_arm(Kit& kit);
// A fist that is part of the weapon.
void add_right_hand(Kit& kit, const Transform& grip);
// The frame's Z runs from the wrist back to the elbow.
void add_forearm(Kit& kit, const Transform& frame, JointId joint);
// That frame, for a right hand on `grip`.
[[nodiscard]] Transform right_forearm_to(const Transform& grip, glm::vec3 elbow);
// Both arms, on the two grips of a gun.
void add_gunner(Kit& kit);

}  // namespace swathe::forge::held_parts
