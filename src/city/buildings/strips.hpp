#pragma once

#include "city/buildings/frontage.hpp"

namespace swathe::city::buildings {

inline constexpr float strip_width = 0.8f;  // m

// Puts climbing strips up one building's walls, between the windows, and notes them on the walls.
void add_strips(Draft& draft, std::span<Frontage> building, const geo::Polygon& play, Random& random);

}  // namespace swathe::city::buildings
