#pragma once

#include "level/arena/layout.hpp"

namespace swathe::level {

// What a block is for. Ramps stay off the plaza and the routes, so that nothing narrows them.
enum class Zone : std::uint8_t { wild, plaza, route };

// Heights with no ramps yet.
struct Terrain {
    Layout layout;
    Squares<Zone> zones;
};

// Terraces of noise, with a plaza, ring routes and avenues cut through them.
[[nodiscard]] Terrain sketch_terrain(std::uint64_t seed, int size);

}  // namespace swathe::level
