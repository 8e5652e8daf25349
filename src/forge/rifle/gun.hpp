#pragma once

#include "forge/shape/kit.hpp"

namespace swathe::forge::rifle_parts {

void add_gun(Kit& kit);

}  // namespace swathe::forge::rifle_parts
