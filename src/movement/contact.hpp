#pragma once

#include "core/geometry.hpp"

namespace swathe::movement {

struct Contact {
    float gap = 0.0f;        // m between the two; negative when they overlap
    glm::vec3 normal{0.0f};  // from the triangle toward the capsule
    glm::vec3 point{0.0f};   // on the triangle
};

// The exact closest approach of a capsule and a triangle.
[[nodiscard]] Contact nearest_contact(const Capsule& capsule, const Triangle& triangle);

}  // namespace swathe::movement
