#pragma once

#include "level/arena/terrain.hpp"

namespace swathe::level {

// Pulls cliffs down into one-step stairs and places ramps, until every block can be walked to from every
// other.
[[nodiscard]] Layout make_accessible(Terrain terrain, std::uint64_t seed);

}  // namespace swathe::level
