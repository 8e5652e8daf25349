#pragma once

#include "slice/body.hpp"

namespace swathe::slice {

// A body with only its mesh and points. Vertices that share a point have the very same position and skin, so
// no pose can part them. Throws std::invalid_argument for an index that is out of range.
[[nodiscard]] Body weld(const mesh::Mesh& mesh);

}  // namespace swathe::slice
