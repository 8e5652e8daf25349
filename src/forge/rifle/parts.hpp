#pragma once

#include "forge/shape/kit.hpp"

namespace swathe::forge::rifle_parts {

inline constexpr float edge = 0.0016f;  // m of bevel

// In the order of the model's materials.
enum Surface : MaterialId { gunmetal, ceramic, rubber, steel, cyan, cell, paint };

void add_gun(Kit& kit);
void add_arms(Kit& kit);

}  // namespace swathe::forge::rifle_parts
