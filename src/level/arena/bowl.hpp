#pragma once

#include "level/arena/layout.hpp"

namespace swathe::level {

// An arena to fight the giant in: one floor, with low bastions for cover that stand far enough apart for it
// to walk between, and pads that throw the player as high as its shoulders.
[[nodiscard]] Layout generate_bowl(std::uint64_t seed, int size);

}  // namespace swathe::level
