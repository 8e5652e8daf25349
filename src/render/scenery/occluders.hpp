#pragma once

#include <glm/mat4x4.hpp>
#include <vector>

#include "core/geometry.hpp"

namespace swathe::render {

// A small depth buffer that the processor draws near walls into, to learn what they hide.
class Occluders {
public:
    void begin(const glm::mat4& view_projection);
    // It hides nothing if its back is to the eye.
    void add(const Triangle& triangle);
    [[nodiscard]] bool hide(const Bounds& box) const;

private:
    static constexpr int columns = 192;
    static constexpr int rows = 108;

    glm::mat4x3 to_pixels_{0.0f};                                                    // to x, y and w
    std::vector<float> nearness_ = std::vector<float>(std::size_t{columns} * rows);  // one over depth
};

}  // namespace swathe::render
