#pragma once

#include "level/arena/terrain.hpp"

namespace swathe::level {

// Puts a ramp wherever one fits and saves a long walk, the widest first. It never cuts off a block.
[[nodiscard]] Layout with_ramps(const Terrain& terrain, std::uint64_t seed);

}  // namespace swathe::level
