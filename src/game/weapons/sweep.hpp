#pragma once

#include <cstdint>
#include <optional>

#include "core/geometry.hpp"

namespace swathe::game {

// The surface that a blade passed through in one tick: a fan about the point that it turns on.
struct Sweep {
    Plane plane;           // its point is the pivot
    glm::vec3 from{0.0f};  // the way that the blade pointed, of unit length and in the plane
    glm::vec3 to{0.0f};    // less than half a turn on from there, anticlockwise about the normal
    float reach = 0.0f;    // m
    std::optional<glm::vec3> lane_start;  // in a dash-slash, all within reach of the way from here is swept
    std::uint16_t swing = 0;              // counts swings from 1, so that each cuts a body only once
    // In a tracked hand, where the pivot moves: where it was at `from`. A lane is then no wider than the
    // blade.
    std::optional<glm::vec3> last_hilt;

    // Where the plane comes nearest to a capsule's axis, if that is within the capsule and within reach.
    [[nodiscard]] std::optional<glm::vec3> crossing(const Capsule& capsule) const;
    // Whether the blade has come within `margin` of a point that is in the plane and within reach.
    [[nodiscard]] bool has_passed(glm::vec3 point, float margin) const;
    // Where the hilt was as the blade met a point.
    [[nodiscard]] glm::vec3 pivot_for(glm::vec3 point) const;
    // The way that the edge travels at a point.
    [[nodiscard]] glm::vec3 heading_at(glm::vec3 point) const;
};

// The count wraps round, past the 0 that stands for none.
[[nodiscard]] constexpr std::uint16_t swing_after(std::uint16_t swing) {
    return std::max<std::uint16_t>(static_cast<std::uint16_t>(swing + 1), 1);
}

}  // namespace swathe::game
