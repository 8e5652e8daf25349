#pragma once

#include "forge/held/rig.hpp"

namespace swathe::forge::rifle_parts {

using namespace held_parts;

enum Bone : JointId { magazine = first_own_bone, bolt, barrel, left_flap, right_flap };
inline constexpr JointId receiver = weapon;

// The dot in the sight, and the port that casings leave by.
inline constexpr glm::vec3 sight_dot{0.0f, 0.172f, 0.05f};
inline constexpr glm::vec3 ejection_port{-0.035f, 0.1f, 0.15f};

[[nodiscard]] Transform magazine_grip();

// Where a joint is in the bind pose.
[[nodiscard]] glm::vec3 at(Bone bone);

[[nodiscard]] const std::vector<mesh::Joint>& skeleton();

}  // namespace swathe::forge::rifle_parts
