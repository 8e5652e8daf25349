#pragma once

#include <vector>

#include "core/image.hpp"

namespace swathe::forge {

// The faces of the arena's blocks: four floors, three walls and the ramp, whose top edge is its head.
// Red and green are the slope, blue is how light the surface is, and alpha is how much it glows.
[[nodiscard]] std::vector<Image> make_panels(int size);

}  // namespace swathe::forge
