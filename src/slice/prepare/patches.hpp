#pragma once

#include "slice/body.hpp"

namespace swathe::slice {

// The same triangles, reordered into patches, each of which mostly follows one bone.
[[nodiscard]] Body in_patches(const Body& welded);

}  // namespace swathe::slice
