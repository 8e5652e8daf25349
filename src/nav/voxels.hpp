#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "crowd/walk_field.hpp"

struct rcHeightfield;         // NOLINT(readability-identifier-naming)
struct rcCompactHeightfield;  // NOLINT(readability-identifier-naming)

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
};

// A 45-degree ramp rises five voxels in each coarse one, so the climb is more than a step.
inline constexpr Grain coarse_grain{.per_cell = 1, .border = 3, .climb = 7, .clearance = 1};
// A clearance of 20 would be four whole voxels, and would close a door of 1.2 m that stands at 45 degrees.
inline constexpr Grain fine_grain{.per_cell = 5, .border = 6, .climb = 5, .clearance = 19};

// Recast's order: -x, +z, +x, -z.
enum Way : std::uint8_t { to_west, to_south, to_east, to_north };
inline constexpr int no_span = -1;

template <class Data>
using Owned = std::unique_ptr<Data, void (*)(Data*)>;

// One tile and its border. A span is the floor of one column on one storey.
struct Voxels {
    Grain grain;
    Bounds region;
    Owned<rcHeightfield> solid;
    Owned<rcCompactHeightfield> floors;
    std::vector<std::array<int, 4>> next{};  // by span and Way: the span that a step leads to, or no_span
    std::vector<bool> roomy{};               // by span: a body can stand there
};

// Whichever way it is wound.
[[nodiscard]] bool is_floor(const Triangle& triangle);

// The box that a tile's voxels fill. `tile` leaves out the border.
[[nodiscard]] Bounds region_of(const Bounds& tile, Grain grain);
[[nodiscard]] Voxels voxelise(std::span<const Triangle> triangles, const Bounds& tile, Grain grain);
// Whether the floor runs on to the edge of the voxels with no wall, ledge or hole.
[[nodiscard]] bool is_open_ground(const Voxels& voxels);

}  // namespace swathe::nav
