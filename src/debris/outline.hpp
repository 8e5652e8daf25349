#pragma once

#include <array>

#include "core/geometry.hpp"
#include "physics/ragdoll.hpp"

namespace swathe::debris {

// The points of a cloud that lie furthest in a few fixed directions, chosen to suit what is long in Y.
class Outline {
public:
    static constexpr std::size_t point_count = physics::Part::most_corners;

    Outline() { reach_.fill(std::numeric_limits<float>::lowest()); }

    void add(glm::vec3 point);
    [[nodiscard]] Outline scaled(float scale) const;

    [[nodiscard]] bool empty() const { return reach_[0] == std::numeric_limits<float>::lowest(); }
    [[nodiscard]] glm::vec3 point(std::size_t index) const { return {x_[index], y_[index], z_[index]}; }
    [[nodiscard]] glm::vec3 centre() const;
    // Of the box around it.
    [[nodiscard]] glm::vec3 size() const;

private:
    std::array<float, point_count> reach_{}, x_{}, y_{}, z_{};
};

}  // namespace swathe::debris
