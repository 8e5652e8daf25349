#pragma once

#include "nav/polygons.hpp"

namespace swathe::nav {

// Joins a tile's triangles into convex polygons, across the longest edges first. `areas` has one for each,
// and only those with the same are joined. Recast's own merging takes cubic time, and most of a town's build.
void merge_triangles(TilePolygons& tile, std::span<const unsigned char> areas);

}  // namespace swathe::nav
