#pragma once

#include "geo/height_grid.hpp"
#include "geo/map.hpp"

// The built-in town, which is on no map. It is written as a mapper would tag it, and built as any other is.
namespace swathe::city {

[[nodiscard]] geo::Map hill_town_map();
[[nodiscard]] geo::HeightGrid hill_town_elevation();

}  // namespace swathe::city
