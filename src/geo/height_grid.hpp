#pragma once

#include "geo/shapes.hpp"

namespace swathe::geo {

// Metres above the sea, at the corners of squares. With no samples it is level, at 0.
struct HeightGrid {
    glm::vec2 corner{0.0f};  // the first sample, in the north-west
    float spacing = 1.0f;    // m
    glm::ivec2 size{0};
    std::vector<float> heights;  // in rows from the north

    // Bilinear. Past the edge it keeps the edge's height.
    [[nodiscard]] float at(glm::vec2 point) const {
        if (heights.empty()) return 0.0f;
        const glm::vec2 place = glm::clamp((point - corner) / spacing, glm::vec2(0.0f), glm::vec2(size - 1));
        const glm::ivec2 low(place);
        const glm::ivec2 high = glm::min(low + 1, size - 1);
        const glm::vec2 share = place - glm::vec2(low);
        const auto along = [&](int row) {
            return glm::mix(heights[row * size.x + low.x], heights[row * size.x + high.x], share.x);
        };
        return glm::mix(along(low.y), along(high.y), share.y);
    }
};

[[nodiscard]] inline glm::vec2 point_of(const HeightGrid& grid, glm::ivec2 sample) {
    return grid.corner + glm::vec2(sample) * grid.spacing;
}

// A grid of zeros that covers a box.
[[nodiscard]] inline HeightGrid grid_over(const Box& box, float spacing) {
    const glm::ivec2 size = glm::ivec2(glm::ceil(box.size() / spacing)) + 1;
    return {box.min, spacing, size, std::vector<float>(static_cast<std::size_t>(size.x) * size.y)};
}

}  // namespace swathe::geo
