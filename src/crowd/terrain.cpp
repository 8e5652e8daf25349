#include "crowd/terrain.hpp"

#include <stdexcept>

namespace swathe::crowd {
namespace {

// The gentler of the slopes on either side, so that the floor beside a cliff stays level.
float slope_along(HeightAt height_at, glm::vec2 point, float height, glm::vec2 axis) {
    constexpr float run = 0.25f * cell_size;
    const auto slope = [&](float step) {
        const glm::vec2 beside = point + axis * step;
        return (height_at(beside.x, beside.y).value_or(height) - height) / step;
    };
    const float before = slope(-run);
    const float after = slope(run);
    return std::abs(before) < std::abs(after) ? before : after;
}

}  // namespace

WalkField sample_terrain(glm::vec2 low, glm::vec2 high, HeightAt height_at, LinkLimits limits) {
    constexpr float longest = 16'000.0f;  // m; a cell's column has 16 bits
    const glm::vec2 size = high - low;
    for (const float side : {size.x, size.y}) {
        if (!(side > 0.0f) || side > longest)
            throw std::invalid_argument("crowd: each side of a terrain must be above 0 and at most 16 km");
    }
    const glm::ivec2 tiles(glm::ceil(size / (cell_size * tile_cells)));
    WalkFieldBuilder builder(low, tiles, limits);
    std::vector<Patch> patches;
    for (int tile = 0; tile < tiles.x * tiles.y; ++tile) {
        const glm::ivec2 corner = glm::ivec2(tile % tiles.x, tile / tiles.x) * tile_cells;
        patches.clear();
        for (int cell = 0; cell < tile_cells * tile_cells; ++cell) {
            const glm::ivec2 within{cell % tile_cells, cell / tile_cells};
            const glm::vec2 point = low + (glm::vec2(corner + within) + 0.5f) * cell_size;
            if (point.x > high.x || point.y > high.y) continue;
            const std::optional<float> height = height_at(point.x, point.y);
            if (!height || !std::isfinite(*height)) continue;
            patches.push_back({within.x,
                               within.y,
                               *height,
                               {slope_along(height_at, point, *height, {1.0f, 0.0f}),
                                slope_along(height_at, point, *height, {0.0f, 1.0f})}});
        }
        builder.add_tile(patches);
    }
    return std::move(builder).finish();
}

}  // namespace swathe::crowd
