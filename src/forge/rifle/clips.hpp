#pragma once

#include <vector>

#include "mesh/model.hpp"

namespace swathe::forge::rifle_parts {

// In the order of RifleMotion, and in the rifle's own space.
[[nodiscard]] std::vector<mesh::Clip> clips();

}  // namespace swathe::forge::rifle_parts
