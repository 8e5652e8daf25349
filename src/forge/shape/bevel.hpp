#pragma once

#include "forge/shape/solid.hpp"

namespace swathe::forge {

// Replaces every crease with a strip that reaches `width` into both faces, so that the edge catches light.
// Creases between two materials stay sharp.
[[nodiscard]] Solid bevelled(const Solid& solid, float width);

}  // namespace swathe::forge
