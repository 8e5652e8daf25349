#pragma once

#include "crowd/walk_field_builder.hpp"
#include "nav/markings.hpp"
#include "nav/polygons.hpp"

namespace swathe::nav {

// What the voxels of one tile give.
struct Tile {
    std::vector<crowd::Patch> patches;
    TilePolygons polygons;
};

// `level` bounds the whole level, and tile 0, 0 begins at its corner.
[[nodiscard]] Tile build_tile(const GeometrySource& geometry, const Markings& markings, const Bounds& level,
                              glm::ivec2 place);

}  // namespace swathe::nav
