#pragma once

#include "forge/held_weapon.hpp"

namespace swathe::forge {

// Made on first use.
[[nodiscard]] const HeldWeapon& rifle();

// Where spent casings leave it, in the bind pose.
[[nodiscard]] glm::vec3 rifle_ejection_port();
// The dot in its sight, in the bind pose, facing along the line of sight.
[[nodiscard]] Transform rifle_sight();

}  // namespace swathe::forge
