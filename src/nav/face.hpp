#pragma once

#include "core/geometry.hpp"

namespace swathe::nav {

// A solid triangle, with what the build needs to know of it.
struct Face {
    static constexpr float least_floor_normal = 0.64f;  // 50 degrees
    static constexpr float most_wall_normal = 0.02f;

    explicit Face(const Triangle& shape) : triangle(shape), normal(shape.normal()) {}

    // Whichever way it is wound.
    [[nodiscard]] bool is_floor() const { return std::abs(normal.y) >= least_floor_normal; }
    [[nodiscard]] bool is_wall() const { return std::abs(normal.y) <= most_wall_normal; }
    [[nodiscard]] bool looks_up() const { return normal.y > most_wall_normal; }
    [[nodiscard]] bool looks_down() const { return normal.y < -most_wall_normal; }

    Triangle triangle;
    glm::vec3 normal;
    bool is_lid = false;  // the top of something sealed
};

}  // namespace swathe::nav
