#pragma once

#include <vector>

#include "mesh/model.hpp"

namespace swathe::forge::rifle_parts {

// The clips of RifleMotion from `jump` on.
[[nodiscard]] std::vector<mesh::Clip> move_clips();

}  // namespace swathe::forge::rifle_parts
