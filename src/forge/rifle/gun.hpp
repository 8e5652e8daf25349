#pragma once

#include "forge/held/assembly.hpp"

namespace swathe::forge::rifle_parts {

void add_gun(Kit& kit, held_parts::Mounting mounting);

}  // namespace swathe::forge::rifle_parts
