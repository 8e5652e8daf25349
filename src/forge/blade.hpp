#pragma once

#include "forge/held_weapon.hpp"

namespace swathe::forge {

// Made on first use.
[[nodiscard]] const HeldWeapon& blade();

// The sword's frame in the bind pose. The origin is in the fist, Z runs to the point, and the edge faces -Y.
[[nodiscard]] Transform blade_hilt();

// No clip can hold a swing at every angle. This changes a skinning pose so that the sword is at `hilt` and
// the right arm follows it. As `left_arm_away` goes from 0 to 1 the left arm drops out of sight.
void wield_blade(std::span<Transform> skinning, const Transform& hilt, float left_arm_away);

}  // namespace swathe::forge
