#pragma once

#include "forge/giant/frame.hpp"

namespace swathe::forge::kin::giant_parts {

// A dark core just inside the hull, and plates that bring each face out to it.
void add_plating(Kit& kit, const Hull& hull);

// All that the player does not collide with. Limbs are the left ones.
void add_visage(Kit& kit);
void add_trunk_works(Kit& kit);
void add_limb_works(Kit& kit);
void add_rotor(Kit& kit, const Rotor& rotor);

}  // namespace swathe::forge::kin::giant_parts
