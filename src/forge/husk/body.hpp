#pragma once

#include "forge/kin/parts.hpp"

namespace swathe::forge::kin::husk_parts {

// Arms and legs are the left ones.
void add_head(Kit& kit);
void add_trunk(Kit& kit);
void add_arm(Kit& kit);
void add_leg(Kit& kit);

}  // namespace swathe::forge::kin::husk_parts
