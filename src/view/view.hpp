#pragma once

#include <cstdint>

#include "core/transform.hpp"

namespace swathe::view {

enum class Quality : std::uint8_t { low, medium, high };

// One picture to draw: the screen's, or one eye's.
struct View {
    Transform eye;
    // The tangents of the angles to the picture's edges, which a headset makes lopsided.
    glm::vec2 lower_left{-1.0f}, upper_right{1.0f};
};

// The field of view is in vertical degrees, and the aspect is width over height.
[[nodiscard]] inline View centred_view(const Transform& eye, float field_of_view, float aspect) {
    const glm::vec2 corner = glm::vec2(aspect, 1.0f) * std::tan(radians(0.5f * field_of_view));
    return {eye, -corner, corner};
}

}  // namespace swathe::view
