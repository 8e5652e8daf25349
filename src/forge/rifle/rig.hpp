#pragma once

#include "forge/held/rig.hpp"

namespace swathe::forge::rifle_parts {

using namespace held_parts;

enum Bone : JointId { magazine = first_own_bone, bolt, barrel, left_flap, right_flap };
inline constexpr JointId receiver = weapon;

[[nodiscard]] Transform pistol_grip();
[[nodiscard]] Transform magazine_grip();

// Where a joint is in the bind pose.
[[nodiscard]] glm::vec3 at(Bone bone);

[[nodiscard]] const std::vector<mesh::Joint>& skeleton();

}  // namespace swathe::forge::rifle_parts
