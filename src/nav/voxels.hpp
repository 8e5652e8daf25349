#pragma once

#include <recastnavigation/Recast.h>

#include <bit>
#include <cstring>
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

[[nodiscard]] inline rcCompactCell cell_of(int first_span, int spans) {
    return {.index = first_span & 0xffffffU, .count = static_cast<std::uint8_t>(spans)};
}

// Gives the cells one span after another, and each the same count. Bit fields would be written one at a time.
inline void number_cells(std::span<rcCompactCell> cells, int first_span, int spans) {
    const auto step = std::bit_cast<std::uint32_t>(cell_of(1, 0));
    auto bits = std::bit_cast<std::uint32_t>(cell_of(first_span, spans));
    for (rcCompactCell& cell : cells) {
        std::memcpy(&cell, &bits, sizeof bits);
        bits += step;
    }
}

// One tile and its border, laid out as Recast's compact heightfield is. It keeps its memory for the next
// tile.
struct Voxels {
    Grain grain = coarse_grain;
    Bounds region;
    Solids solids;
    std::array<int, 4> strides{};  // by Way, to the next column
    std::vector<rcCompactCell> columns;
    // By column: the height of its floor if it has one only, with the open sky above. Otherwise it is
    // negative.
    std::vector<std::int16_t> open_heights;
    // By column: 1 if it and the four beside it have open heights, with a step to each. Most have, and these
    // are dealt with many at a time.
    std::vector<std::uint8_t> simple;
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
    // The first column from `first` on that is not simple, or `end`.
    [[nodiscard]] int end_of_simple(int first, int end) const {
        return first < end && simple[first] == 0 ? first : end_of_ones(simple, first, end);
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
