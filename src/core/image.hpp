#pragma once

#include <cstdint>
#include <glm/ext/vector_uint4_sized.hpp>
#include <vector>

namespace swathe {

// RGBA, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<glm::u8vec4> pixels;

    Image() = default;
    Image(int columns, int rows, glm::u8vec4 fill = {0, 0, 0, 255})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    [[nodiscard]] glm::u8vec4& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] glm::u8vec4 at(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * width + x];
    }
};

}  // namespace swathe
