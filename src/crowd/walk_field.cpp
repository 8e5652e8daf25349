#include "crowd/walk_field.hpp"

#include <limits>

namespace swathe::crowd {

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

CellId WalkField::under(glm::vec3 point) const {
    constexpr float allowance = 0.6f;  // m; a floor this far above the feet is still the one stood on
    const glm::ivec2 at = column_of(point);
    const Column storeys = column(at.x, at.y);
    CellId found = no_cell;
    for (CellId id = storeys.begin; id < storeys.end; ++id) {
        if (cells_[id].height <= point.y + allowance) found = id;
    }
    return found;
}

CellId WalkField::nearest(glm::vec3 point, float reach) const {
    const glm::ivec2 low = glm::max(column_of(point - reach), 0);
    const glm::ivec2 high = glm::min(column_of(point + reach), size_ * tile_cells - 1);
    CellId found = no_cell;
    float least = std::numeric_limits<float>::max();
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const Column storeys = column(x, z);
            for (CellId id = storeys.begin; id < storeys.end; ++id) {
                const float distance = length_squared(centre(cells_[id]) - point);
                if (distance >= least) continue;
                least = distance;
                found = id;
            }
        }
    }
    return found;
}

}  // namespace swathe::crowd
