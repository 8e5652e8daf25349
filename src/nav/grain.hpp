#pragma once

#include "core/geometry.hpp"
#include "crowd/walk_field.hpp"

namespace swathe::nav {

inline constexpr float tile_size = crowd::tile_cells * crowd::cell_size;  // m
inline constexpr float voxel_height = 0.1f;                               // m
inline constexpr int headroom = 18;                                       // voxels
inline constexpr int most_storeys = 62;  // Recast links a floor to the next column's in six bits

// How finely a tile is cut into voxels.
struct Grain {
    int per_cell;   // voxels along a side of the walk field's cell; odd, so that one lies at its centre
    int border;     // voxels of the neighbouring tiles that must be seen
    int climb;      // voxels up to the next column
    int clearance;  // fifths of a voxel from the rim of a floor to the first voxel that a body fits on

    [[nodiscard]] constexpr float size() const { return crowd::cell_size / static_cast<float>(per_cell); }
    [[nodiscard]] constexpr int width() const { return crowd::tile_cells * per_cell + 2 * border; }

    // The box that a tile's voxels fill. `tile` leaves out the border.
    [[nodiscard]] Bounds region_of(const Bounds& tile) const {
        const float margin = static_cast<float>(border) * size();
        // Half a voxel off, so that floors at round heights do not straddle two.
        return {tile.min - glm::vec3(margin, 1.5f * voxel_height, margin),
                tile.max + glm::vec3(margin, 1.0f, margin)};
    }
};

// A 45-degree ramp rises five voxels in each coarse one, so the climb is more than a step.
inline constexpr Grain coarse_grain{.per_cell = 1, .border = 3, .climb = 7, .clearance = 1};
// A clearance of 20 would be four whole voxels, and would close a door of 1.2 m that stands at 45 degrees.
inline constexpr Grain fine_grain{.per_cell = 5, .border = 6, .climb = 5, .clearance = 19};

// Recast's order: -x, +z, +x, -z.
enum Way : std::uint8_t { to_west, to_south, to_east, to_north };

// What a floor is to someone on a stroll.
enum class Paving : std::uint8_t { plain, footway, roadway };
inline constexpr int pavings = 3;

}  // namespace swathe::nav
