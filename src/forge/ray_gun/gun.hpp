#pragma once

#include "forge/shape/kit.hpp"

namespace swathe::forge::ray_gun_parts {

void add_gun(Kit& kit);

}  // namespace swathe::forge::ray_gun_parts
