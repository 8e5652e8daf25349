#include "crowd/walk_field.hpp"

#include <limits>

namespace swathe::crowd {
namespace {

constexpr float floor_allowance = 0.6f;  // m; a floor this far above the feet is still the one stood on
constexpr float ruled_out = std::numeric_limits<float>::max();

}  // namespace

std::optional<float> lip_between(const Cell& from, Side side, const Cell& to) {
    const auto top = [](const Cell& cell, Side edge) {
        return cell.height + static_cast<float>((cell.fenced >> edge & 1) * cell.fence) * Cell::height_unit;
    };
    const float lip = std::max(top(from, side), top(to, opposite(side)));
    if (lip + crawl_room > std::min(from.ceiling(), to.ceiling())) return std::nullopt;
    return lip;
}

WalkField::Column WalkField::column(int x, int z) const {
    if (x < 0 || z < 0 || x >= size_.x * tile_cells || z >= size_.y * tile_cells) return {};
    const Tile& tile = tiles_[z / tile_cells * size_.x + x / tile_cells];
    if (tile.starts.empty()) return {};
    const int index = z % tile_cells * tile_cells + x % tile_cells;
    return {tile.first + tile.starts[index], tile.first + tile.starts[index + 1]};
}

glm::ivec2 WalkField::column_of(glm::vec3 point) const {
    constexpr float beyond_any_map = 1e6f;
    const glm::vec2 column = glm::floor((glm::vec2(point.x, point.z) - origin_) / cell_size);
    return glm::clamp(column, -beyond_any_map, beyond_any_map);
}

WalkField::Column WalkField::column_at(glm::vec3 point) const {
    const glm::ivec2 at = column_of(point);
    return column(at.x, at.y);
}

WalkField::Column WalkField::column_beside(const Cell& cell, Side side) const {
    return column(cell.x + (side == east) - (side == west), cell.z + (side == south) - (side == north));
}

WalkField::Island WalkField::island_of(CellId id) const {
    while (islands_[id] >= 0) id = islands_[id];
    return {id, static_cast<std::uint32_t>(-islands_[id])};
}

CellId WalkField::under(glm::vec3 point) const {
    const Column storeys = column_at(point);
    CellId found = no_cell;
    for (CellId id = storeys.begin; id < storeys.end; ++id) {
        if (cells_[id].height <= point.y + floor_allowance) found = id;
    }
    return found;
}

template <class Cost>
CellId WalkField::cheapest(glm::vec3 point, float reach, const Cost& cost_of) const {
    const glm::ivec2 low = glm::max(column_of(point - reach), 0);
    const glm::ivec2 high = glm::min(column_of(point + reach), size_ * tile_cells - 1);
    CellId found = no_cell;
    float least = ruled_out;
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const Column storeys = column(x, z);
            for (CellId id = storeys.begin; id < storeys.end; ++id) {
                const float cost = cost_of(cells_[id]);
                if (cost >= least) continue;
                least = cost;
                found = id;
            }
        }
    }
    return found;
}

CellId WalkField::nearest(glm::vec3 point, float reach) const {
    return cheapest(point, reach, [&](const Cell& cell) { return length_squared(centre(cell) - point); });
}

CellId WalkField::open_to(glm::vec3 point, float reach) const {
    return cheapest(point, reach, [&](const Cell& cell) {
        const bool open =
            cell.height <= point.y + floor_allowance && cell.ceiling() > point.y + floor_allowance;
        return open ? length_squared(horizontal(centre(cell) - point)) : ruled_out;
    });
}

}  // namespace swathe::crowd
