#pragma once

#include <recastnavigation/Recast.h>

#include <span>

#include "nav/fence.hpp"
#include "nav/solids.hpp"

namespace swathe::nav {

inline constexpr int no_span = -1;

// The floor of one column on one storey.
struct Floor {
    int column = 0, span = no_span;

    explicit operator bool() const { return span != no_span; }
};

// One tile and its border, laid out as Recast's compact heightfield is. It keeps its memory for the next
// tile.
struct Voxels {
    Grain grain = coarse_grain;
    Bounds region;
    Solids solids;
    std::array<int, 4> strides{};  // by Way, to the next column
    std::vector<rcCompactCell> columns;
    // By span. The first may be longer than there are spans.
    std::vector<rcCompactSpan> spans;
    std::vector<std::uint8_t> depths;  // fifths of a voxel from the rim, up to the clearance
    std::vector<Paving> pavings;
    int span_count = 0;

    [[nodiscard]] Floor lowest_in(int column) const {
        return {column, static_cast<int>(columns[column].index)};
    }
    [[nodiscard]] int end_of(int column) const {
        return static_cast<int>(columns[column].index + columns[column].count);
    }
    // Where a step leads. From no floor it leads to none.
    [[nodiscard]] Floor beside(Floor floor, int way) const {
        const int storey = floor ? rcGetCon(spans[floor.span], way) : RC_NOT_CONNECTED;
        if (storey == RC_NOT_CONNECTED) return {};
        const int column = floor.column + strides[way];
        return {column, static_cast<int>(columns[column].index) + storey};
    }
    // Whether a body can stand there.
    [[nodiscard]] bool roomy(Floor floor) const { return floor && depths[floor.span] >= grain.clearance; }
};

// Finds the floors of a tile, the steps between them, and where a body fits.
void voxelise(std::span<const Face> faces, const Fence& fence, const Bounds& tile, Grain grain,
              Voxels& voxels);
// Marks the floors that the triangles lie on.
void pave(std::span<const Triangle> triangles, Paving paving, Voxels& voxels);
// Whether the floor runs on to the edge of the voxels with no wall, ledge or hole.
[[nodiscard]] bool is_open_ground(const Voxels& voxels);

}  // namespace swathe::nav
