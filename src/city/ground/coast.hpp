#pragma once

#include "geo/height_grid.hpp"
#include "geo/map.hpp"

namespace swathe::city::ground {

// What lies to the right of the map's coastlines, within `extent`. Past the bounds of the extract, where they
// are cut off, it is the ground at or under 0.
[[nodiscard]] geo::Polygons sea_of(const geo::Map& map, const geo::Box& extent,
                                   const geo::HeightGrid& elevation);

}  // namespace swathe::city::ground
