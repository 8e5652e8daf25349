#pragma once

#include <memory>

#include "crowd/walk_field_builder.hpp"
#include "nav/geometry_source.hpp"

namespace swathe::nav {

inline constexpr float tile_size = crowd::tile_cells * crowd::cell_size;  // m

struct FreeDetourData {
    void operator()(unsigned char* data) const;
};

// What one run of Recast over one tile gives.
struct Tile {
    std::vector<crowd::Patch> patches;
    std::unique_ptr<unsigned char, FreeDetourData> polygons;  // null where there is no room to walk
    int polygon_bytes = 0;
};

// `level` bounds the whole level, and tile 0, 0 begins at its corner.
[[nodiscard]] Tile build_tile(const GeometrySource& geometry, const Bounds& level, glm::ivec2 place);

}  // namespace swathe::nav
