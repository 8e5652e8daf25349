#include "nav/voxels.hpp"

#include "nav/erosion.hpp"
#include "nav/limits.hpp"
#include "nav/row_cutter.hpp"

namespace swathe::nav {
namespace {

constexpr unsigned no_links = 0xffffff;
constexpr int most_room = 255;  // voxels; Recast keeps it in a byte

void clear_outside(const Fence& fence, Voxels& voxels) {
    const int width = voxels.grain.width();
    const float size = voxels.grain.size();
    std::vector<float> crossings;
    for (int row = 0; row < width; ++row) {
        fence.find_crossings(voxels.region.min.z + (static_cast<float>(row) + 0.5f) * size, crossings);
        const auto column_at = [&](float x) {
            return row * width + static_cast<int>(std::clamp((x - voxels.region.min.x) / size + 0.5f, 0.0f,
                                                             static_cast<float>(width)));
        };
        int outside_from = row * width;
        for (std::size_t in = 0; in + 1 < crossings.size(); in += 2) {
            voxels.solids.clear(outside_from, column_at(crossings[in]));
            outside_from = column_at(crossings[in + 1]);
        }
        voxels.solids.clear(outside_from, (row + 1) * width);
    }
}

// Its links lead to the lowest storey all round, which is right for a simple column.
rcCompactSpan span_at(int height, int room) {
    return {.y = static_cast<std::uint16_t>(height),
            .reg = 0,
            .con = 0,
            .h = static_cast<std::uint8_t>(std::min(room, most_room))};
}

// A low thing on a floor can be stepped on, whatever its slope. Ledges stay: the horde drops from them, and
// erosion keeps paths off them.
bool is_trodden(int top, int tread, Grain grain) {
    return tread != 0 && top - tread <= grain.climb;
}

// Writes the floors of a column with several solids, lowest first, and returns how many there are.
int find_storeys(const Voxels& voxels, int column, std::span<rcCompactSpan> storeys) {
    int found = 0;
    int ceiling = std::numeric_limits<int>::max();
    bool sealed = false;
    for (int level = voxels.solids.count(column) - 1; level >= 0; --level) {
        const Solid solid = voxels.solids.at(column, level);
        if (!sealed && ceiling - solid.top > headroom) {
            const int tread =
                solid.tread == 0 && level > 0 ? voxels.solids.at(column, level - 1).tread : solid.tread;
            if (is_trodden(solid.top, tread, voxels.grain)) {
                if (found == most_storeys) reject_intricate_tile(voxels.region);
                storeys[found++] = span_at(solid.top, ceiling - solid.top);
            }
        }
        sealed = solid.seals_below(sealed);
        ceiling = solid.bottom;
    }
    std::ranges::reverse(storeys.first(found));
    return found;
}

void find_floors(Voxels& voxels) {
    const Grain grain = voxels.grain;
    const int width = grain.width();
    voxels.columns.resize(static_cast<std::size_t>(width) * width);
    voxels.open_heights.resize(voxels.columns.size());
    const std::span<rcCompactCell> columns = voxels.columns;
    const std::span<std::int16_t> heights = voxels.open_heights;
    int next = 0;
    for (int row_start = 0; row_start < width * width; row_start += width) {
        if (const int most = next + width * most_storeys; std::ssize(voxels.spans) < most)
            voxels.spans.resize(most);
        const std::span<rcCompactSpan> spans = voxels.spans;
        for (int column = row_start; column < row_start + width;) {
            const std::span<const std::int16_t> bare = voxels.solids.bare_floors(column, row_start + width);
            if (bare.empty()) {
                const int found = find_storeys(voxels, column, spans.subspan(next));
                const bool open = found == 1 && spans[next].h == most_room;
                heights[column] = static_cast<std::int16_t>(open ? spans[next].y : -most_room);
                columns[column++] = cell_of(next, found);
                next += found;
                continue;
            }
            std::ranges::copy(bare, &heights[column]);
            for (std::size_t i = 0; i < bare.size(); ++i) spans[next + i] = span_at(bare[i], most_room);
            number_cells(columns.subspan(column, bare.size()), next, 1);
            column += static_cast<int>(bare.size());
            next += static_cast<int>(bare.size());
        }
    }
    voxels.span_count = next;
}

void find_simple_columns(Voxels& voxels) {
    const int width = voxels.grain.width();
    const auto climb = static_cast<std::int16_t>(voxels.grain.climb);
    voxels.simple.assign(voxels.columns.size(), 0);
    const std::span<std::uint8_t> simple = voxels.simple;
    const std::span<const std::int16_t> heights = voxels.open_heights;
    for (int row_start = width; row_start < (width - 1) * width; row_start += width) {
        for (int column = row_start + 1; column < row_start + width - 1; ++column) {
            const std::int16_t here = heights[column];
            const std::int16_t west = heights[column - 1];
            const std::int16_t east = heights[column + 1];
            const std::int16_t north = heights[column - width];
            const std::int16_t south = heights[column + width];
            const std::int16_t low = std::min(std::min(west, east), std::min(north, south));
            const std::int16_t high = std::max(std::max(west, east), std::max(north, south));
            const auto step =
                std::max(static_cast<std::int16_t>(high - here), static_cast<std::int16_t>(here - low));
            simple[column] =
                static_cast<std::uint8_t>(static_cast<int>(here >= 0) & static_cast<int>(step <= climb));
        }
    }
}

// The storey of the other column that a step leads to.
unsigned storey_beside(rcCompactSpan from, rcCompactCell other, std::span<const rcCompactSpan> spans,
                       int climb) {
    for (unsigned storey = 0; storey < other.count; ++storey) {
        const rcCompactSpan to = spans[other.index + storey];
        const int opening = std::min(from.y + from.h, to.y + to.h) - std::max(from.y, to.y);
        if (std::abs(from.y - to.y) <= climb && opening >= headroom) return storey;
    }
    return RC_NOT_CONNECTED;
}

// Fills `rims` with the floors from which some step leads nowhere. The outermost columns get no links.
void link_floors(Voxels& voxels, std::vector<Floor>& rims) {
    const int width = voxels.grain.width();
    const int columns = width * width;
    for (int column = 0; column < columns; column = voxels.end_of_simple(column + 1, columns)) {
        const glm::ivec2 at{column % width, column / width};
        const bool outermost = std::min(at.x, at.y) == 0 || std::max(at.x, at.y) == width - 1;
        for (Floor floor = voxels.lowest_in(column); floor.span < voxels.end_of(column); ++floor.span) {
            rcCompactSpan& span = voxels.spans[floor.span];
            unsigned links = outermost ? no_links : 0;
            bool on_the_rim = false;
            for (int way = 0; way < 4 && !outermost; ++way) {
                const unsigned storey = storey_beside(span, voxels.columns[column + voxels.strides[way]],
                                                      voxels.spans, voxels.grain.climb);
                links |= storey << (6 * way);
                on_the_rim |= storey == RC_NOT_CONNECTED;
            }
            span.con = links & no_links;
            if (on_the_rim) rims.push_back(floor);
        }
    }
}

}  // namespace

void voxelise(std::span<const Face> faces, const Fence& fence, const Bounds& tile, Grain grain,
              Voxels& voxels) {
    voxels.grain = grain;
    voxels.region = grain.region_of(tile);
    voxels.strides = {-1, grain.width(), 1, -grain.width()};
    voxels.solids.fill(faces, voxels.region, grain);
    if (fence.may_cross(voxels.region)) clear_outside(fence, voxels);
    find_floors(voxels);
    find_simple_columns(voxels);
    std::vector<Floor> rims;
    link_floors(voxels, rims);
    erode(rims, voxels);
    voxels.pavings.assign(voxels.span_count, Paving::plain);
}

void pave(std::span<const Triangle> triangles, Paving paving, Voxels& voxels) {
    constexpr float overlap = 0.02f;  // voxels, so that no centre slips between two triangles
    const int width = voxels.grain.width();
    const auto reach = static_cast<float>(voxels.grain.climb);
    // The first of the voxels whose centres are past this point.
    const auto first_after = [width](float position) {
        return static_cast<int>(std::clamp(position + 0.5f, 0.0f, static_cast<float>(width)));
    };
    for (const Triangle& triangle : triangles) {
        const RowCutter cutter(voxels.solids.in_voxels(triangle));
        for (int row = first_after(cutter.north()), rows = first_after(cutter.south()); row < rows; ++row) {
            auto [west, east] = cutter.cut(static_cast<float>(row) + 0.5f);
            if (east.x < west.x) std::swap(west, east);
            const float slope = (east.y - west.y) / std::max(east.x - west.x, 1.0f);
            for (int x = first_after(west.x - overlap), end = first_after(east.x + overlap); x < end; ++x) {
                const float height = west.y + slope * (static_cast<float>(x) + 0.5f - west.x);
                const int column = row * width + x;
                for (int span = voxels.lowest_in(column).span; span < voxels.end_of(column); ++span) {
                    if (std::abs(static_cast<float>(voxels.spans[span].y) - height) <= reach)
                        voxels.pavings[span] = paving;
                }
            }
        }
    }
}

bool is_open_ground(const Voxels& voxels) {
    const int width = voxels.grain.width();
    for (int z = 1; z < width - 1; ++z) {
        for (int column = z * width + 1; column < (z + 1) * width - 1; ++column) {
            if (voxels.columns[column].count != 1 || !voxels.roomy(voxels.lowest_in(column))) return false;
        }
    }
    return true;
}

}  // namespace swathe::nav
