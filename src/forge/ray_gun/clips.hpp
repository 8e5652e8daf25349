#pragma once

#include <vector>

#include "mesh/model.hpp"

namespace swathe::forge::ray_gun_parts {

// In the order of HandMotion.
[[nodiscard]] std::vector<mesh::Clip> clips();

}  // namespace swathe::forge::ray_gun_parts
