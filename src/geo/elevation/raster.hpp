#pragma once

#include <cmath>
#include <limits>
#include <vector>

#include "core/math.hpp"

namespace swathe::geo::elevation {

inline constexpr float no_height = std::numeric_limits<float>::quiet_NaN();

// Heights in metres, in rows. A void is not a number.
struct Raster {
    explicit Raster(glm::ivec2 cells)
        : size(cells), heights(static_cast<std::size_t>(cells.x) * cells.y, no_height) {}

    [[nodiscard]] float& at(int x, int y) { return heights[y * size.x + x]; }
    [[nodiscard]] float at(int x, int y) const { return heights[y * size.x + x]; }
    // Past the edge it gives the edge.
    [[nodiscard]] float nearest(int x, int y) const {
        return at(std::clamp(x, 0, size.x - 1), std::clamp(y, 0, size.y - 1));
    }

    glm::ivec2 size;
    std::vector<float> heights;
};

}  // namespace swathe::geo::elevation
