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

rcCompactSpan span_on(const Solid& solid, int room) {
    return {
        .y = solid.top, .reg = 0, .con = no_links, .h = static_cast<std::uint8_t>(std::min(room, most_room))};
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
        const Solid& solid = voxels.solids.at(column, level);
        if (!sealed && ceiling - solid.top > headroom) {
            const int tread =
                solid.tread == 0 && level > 0 ? voxels.solids.at(column, level - 1).tread : solid.tread;
            if (is_trodden(solid.top, tread, voxels.grain)) {
                if (found == most_storeys) reject_intricate_tile(voxels.region);
                storeys[found++] = span_on(solid, ceiling - solid.top);
            }
        }
        sealed = solid.seals_below(sealed);
        ceiling = solid.bottom;
    }
    std::ranges::reverse(storeys.first(found));
    return found;
}

void find_floors(Voxels& voxels) {
    const int width = voxels.grain.width();
    const Grain grain = voxels.grain;
    voxels.columns.resize(static_cast<std::size_t>(width) * width);
    int next = 0;
    for (int row_start = 0; row_start < width * width; row_start += width) {
        if (const int most = next + width * most_storeys; std::ssize(voxels.spans) < most)
            voxels.spans.resize(most);
        const std::span<rcCompactSpan> spans = voxels.spans;
        for (int column = row_start; column < row_start + width; ++column) {
            int found = 0;
            if (voxels.solids.count(column) == 1) {
                const Solid& solid = voxels.solids.at(column, 0);
                spans[next] = span_on(solid, most_room);
                found = is_trodden(solid.top, solid.tread, grain) ? 1 : 0;
            } else {
                found = find_storeys(voxels, column, spans.subspan(next));
            }
            voxels.columns[column] = {.index = next & 0xffffffU, .count = static_cast<std::uint8_t>(found)};
            next += found;
        }
    }
    voxels.span_count = next;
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

// Most columns are one floor under the open sky among others like them, where only the height counts.
// Gives that height, or one from which no step leads anywhere.
int open_height(rcCompactCell column, std::span<const rcCompactSpan> spans) {
    return column.count == 1 && spans[column.index].h == most_room ? spans[column.index].y : -most_room;
}

// Fills `rims` with the floors from which some step leads nowhere. The outermost columns get no links.
void link_floors(Voxels& voxels, std::vector<Floor>& rims) {
    const int width = voxels.grain.width();
    const int climb = voxels.grain.climb;
    const std::span<rcCompactSpan> spans = voxels.spans;
    const std::span<const rcCompactCell> columns = voxels.columns;
    std::vector<std::int16_t> heights(columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column)
        heights[column] = static_cast<std::int16_t>(open_height(columns[column], spans));

    std::array<std::uint8_t, fine_grain.width()> plain{};
    for (int row_start = width; row_start < (width - 1) * width; row_start += width) {
        for (int x = 1; x < width - 1; ++x) {
            const int height = heights[row_start + x];
            const auto step = [&](int stride) { return std::abs(heights[row_start + x + stride] - height); };
            const int highest = std::max(std::max(step(-1), step(1)), std::max(step(-width), step(width)));
            plain[x] = (height < 0 ? most_room : highest) <= climb ? 1 : 0;
        }
        for (int x = 1; x < width - 1; ++x) {
            const int column = row_start + x;
            if (plain[x] != 0) {
                spans[columns[column].index].con = 0;
                continue;
            }
            for (Floor floor = voxels.lowest_in(column); floor.span < voxels.end_of(column); ++floor.span) {
                unsigned links = 0;
                bool on_the_rim = false;
                for (int way = 0; way < 4; ++way) {
                    const unsigned storey =
                        storey_beside(spans[floor.span], columns[column + voxels.strides[way]], spans, climb);
                    links |= storey << (6 * way);
                    on_the_rim |= storey == RC_NOT_CONNECTED;
                }
                spans[floor.span].con = links & no_links;
                if (on_the_rim) rims.push_back(floor);
            }
        }
    }
}

}  // namespace

void voxelise(std::span<const Face> faces, const Fence& fence, const Bounds& tile, Grain grain,
              Voxels& voxels) {
    voxels.grain = grain;
    voxels.region = grain.region_of(tile);
    voxels.strides = {-1, grain.width(), 1, -grain.width()};
    voxels.solids.reset(voxels.region, grain);
    for (const Face& face : faces) voxels.solids.add(face);
    if (fence.may_cross(voxels.region)) clear_outside(fence, voxels);
    find_floors(voxels);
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
