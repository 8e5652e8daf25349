#pragma once

#include "forge/held/assembly.hpp"

namespace swathe::forge::ray_gun_parts {

void add_gun(Kit& kit, held_parts::Mounting mounting);

}  // namespace swathe::forge::ray_gun_parts
