#pragma once

#include "forge/held_weapon.hpp"

namespace swathe::forge {

// Made on first use.
[[nodiscard]] const HeldWeapon& rifle();

}  // namespace swathe::forge
