#include "crowd/walk_field_builder.hpp"

#include <bit>
#include <cassert>
#include <numeric>

#include "crowd/large_pages.hpp"

namespace swathe::crowd {
namespace {

std::int8_t pack_slope(float slope) {
    return static_cast<std::int8_t>(std::lround(std::clamp(slope / Cell::slope_unit, -127.0f, 127.0f)));
}

std::uint8_t pack_height(float units) {
    return static_cast<std::uint8_t>(std::clamp(units, 0.0f, 255.0f));
}

float edge_height(const Cell& cell, Side side) {
    const auto slope = static_cast<float>(side <= east ? cell.slope_x : cell.slope_z) * Cell::slope_unit;
    return cell.height + slope * (side == east || side == south ? 0.5f : -0.5f) * cell_size;
}

bool has(std::uint8_t side_bits, Side side) {
    return (side_bits >> side & 1) != 0;
}

bool is_hemmed_in(const Cell& cell) {
    const auto walls = std::ranges::count_if(sides, [&cell](Side side) { return cell.walled(side); });
    return walls + std::popcount(cell.corners) > 1;
}

bool is_plain(std::span<const Cell> cells, std::size_t index) {
    const Cell& middle = cells[index];
    if (middle.landings != 0 || middle.slope_x != 0 || middle.slope_z != 0) return false;
    for (int z = -1; z <= 1; ++z) {
        for (int x = -1; x <= 1; ++x) {
            const std::size_t other = index + z * tile_cells + x;  // wraps round below zero
            if (other >= cells.size()) return false;
            const Cell& cell = cells[other];
            const bool level = cell.height == middle.height && cell.slope_x == 0 && cell.slope_z == 0;
            if (!level || !cell.open() || cell.x != middle.x + x || cell.z != middle.z + z) return false;
        }
    }
    return true;
}

}  // namespace

WalkFieldBuilder::WalkFieldBuilder(glm::vec2 origin, glm::ivec2 tiles, LinkLimits limits) : limits_(limits) {
    field_.origin_ = origin;
    field_.size_ = tiles;
    field_.tiles_.resize(static_cast<std::size_t>(tiles.x) * tiles.y);
    // Growing later would copy the whole field in one tick. Pages that stay unused cost nothing.
    constexpr std::size_t most_reserved = 20'000;  // tiles; a wider level is mostly empty
    reserve_large(field_.cells_, std::min(field_.tiles_.size(), most_reserved) * tile_cells * tile_cells);
    field_.plains_.reserve(field_.cells_.capacity());
    reserve_large(field_.islands_, field_.cells_.capacity());
    notes_.reserve(3 * static_cast<std::size_t>(tiles.x + 1) * tile_cells * tile_cells);
}

void WalkFieldBuilder::add_tile(std::span<const Patch> patches) {
    assert(tiles_added_ < field_.tiles_.size());
    const auto index = static_cast<int>(tiles_added_++);
    const glm::ivec2 corner = glm::ivec2(index % field_.size_.x, index / field_.size_.x) * tile_cells;
    WalkField::Tile& tile = field_.tiles_[index];
    tile.first = static_cast<CellId>(field_.cells_.size());
    if (!patches.empty()) tile.starts.assign(tile_cells * tile_cells + 1, 0);
    for (const Patch& patch : patches) {
        ++tile.starts[patch.z * tile_cells + patch.x + 1];
        field_.cells_.push_back(
            {.height = patch.height,
             .x = static_cast<std::int16_t>(corner.x + patch.x),
             .z = static_cast<std::int16_t>(corner.y + patch.z),
             .slope_x = pack_slope(patch.slope.x),
             .slope_z = pack_slope(patch.slope.y),
             .headroom = pack_height((patch.ceiling - patch.height) / Cell::height_unit),
             .fence = pack_height(std::ceil(patch.survey.fence / Cell::height_unit - 0.01f)),
             .brushed = patch.survey.brushed});
        field_.cells_.back().fenced = patch.survey.walls & 0xfU;
        field_.islands_.push_back(-1);
        notes_.push_back({patch.ceiling, patch.survey});
    }
    std::partial_sum(tile.starts.begin(), tile.starts.end(), tile.starts.begin());

    for (CellId id = tile.first; id < field_.cells_.size(); ++id) {
        link_cell(id, west);
        link_cell(id, north);
    }
    // A tile's corners are known once the tile to its south-east is linked.
    if (index > field_.size_.x) mark_corners_before(index - field_.size_.x);
    if (const std::size_t spent = corners_marked_ - first_noted_; 2 * spent > notes_.size()) {
        notes_.erase(notes_.begin(), notes_.begin() + static_cast<std::ptrdiff_t>(spent));
        first_noted_ = corners_marked_;
    }
}

// Each side has one link, and a walk displaces a drop or a climb.
void WalkFieldBuilder::link_cell(CellId id, Side side) {
    Cell& cell = field_.cells_[id];
    const Side back = opposite(side);
    const WalkField::Column column = field_.column_beside(cell, side);
    for (CellId other_id = column.begin; other_id < column.end; ++other_id) {
        Cell& other = field_.cells_[other_id];
        const float here = edge_height(cell, side);
        const float there = edge_height(other, back);
        const float opening =
            std::min(note_on(id).ceiling, note_on(other_id).ceiling) - std::max(here, there);
        const bool walled_here = has(note_on(id).survey.walls, side);
        const bool walled_there = has(note_on(other_id).survey.walls, back);
        // Stairs may rise by two steps from one centre to the next.
        const bool walked = has(note_on(id).survey.walks, side) &&
                            has(note_on(other_id).survey.walks, back) &&
                            std::abs(here - there) <= 2.0f * limits_.step;
        // From below, any ledge looks like a wall, so it is the higher cell that knows.
        if (!walked && (opening < limits_.headroom || (here > there ? walled_here : walled_there))) continue;
        if (walked || std::abs(here - there) <= limits_.step) {
            cell.set_link(side, other_id, Link::walk);
            other.set_link(back, id, Link::walk);
            join_islands(id, other_id);
        } else {
            const bool lower = there < here;
            Cell& foot = lower ? other : cell;
            foot.landings = (foot.landings | 1U << (lower ? back : side)) & 0xfU;
            if (cell.link(side) == Link::none)
                cell.set_link(side, other_id, lower ? Link::drop : Link::climb);
            if (other.link(back) == Link::none) other.set_link(back, id, lower ? Link::climb : Link::drop);
        }
    }
}

// The smaller joins the larger, so no cell is more than a few steps from its island's name.
void WalkFieldBuilder::join_islands(CellId a, CellId b) {
    WalkField::Island larger = field_.island_of(a);
    WalkField::Island smaller = field_.island_of(b);
    if (larger == smaller) return;
    if (larger.cells < smaller.cells) std::swap(larger, smaller);
    field_.islands_[larger.name] += field_.islands_[smaller.name];
    field_.islands_[smaller.name] = static_cast<std::int32_t>(larger.name);
}

void WalkFieldBuilder::mark_corners_before(std::size_t tile) {
    const auto end =
        tile < tiles_added_ ? field_.tiles_[tile].first : static_cast<CellId>(field_.cells_.size());
    const CellId begin = corners_marked_;
    for (; corners_marked_ < end; ++corners_marked_) {
        Cell& cell = field_.cells_[corners_marked_];
        const auto juts = [&](Side first, Side then) {
            return cell.link(first) == Link::walk && field_[cell.neighbours[first]].walled(then);
        };
        for (const Side along_x : {west, east}) {
            for (const Side along_z : {north, south}) {
                if (cell.walled(along_x) || cell.walled(along_z)) continue;
                if (juts(along_x, along_z) || juts(along_z, along_x))
                    cell.corners |= Cell::corner_bit(along_x, along_z);
            }
        }
        // The corners of a slanting passage are the grid's own, and would close it to a body that fits.
        if (note_on(corners_marked_).survey.roomy && is_hemmed_in(cell)) cell.corners = 0;
    }
    const std::span<const Cell> marked = field_.cells().subspan(begin, end - begin);
    for (std::size_t i = 0; i < marked.size(); ++i)
        field_.plains_.push_back(is_plain(marked, i) ? Plain(marked[i]) : Plain());
}

WalkField WalkFieldBuilder::finish() && {
    assert(tiles_added_ == field_.tiles_.size());
    mark_corners_before(tiles_added_);
    return std::move(field_);
}

}  // namespace swathe::crowd
