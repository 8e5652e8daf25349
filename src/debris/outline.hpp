#pragma once

#include <array>

#include "core/geometry.hpp"
#include "physics/ragdoll.hpp"

namespace swathe::debris {

// The points of a cloud that lie furthest toward the six faces and eight corners of a box.
class Outline {
public:
    Outline() {
        low_.fill(std::numeric_limits<float>::max());
        high_.fill(std::numeric_limits<float>::lowest());
    }

    void add(glm::vec3 p) {
        const std::array<float, axes> along{
            p.x, p.y, p.z, p.x + p.y + p.z, p.x + p.y - p.z, p.x - p.y + p.z, p.x - p.y - p.z};
        for (std::size_t axis = 0; axis < axes; ++axis) {
            if (along[axis] < low_[axis]) {
                low_[axis] = along[axis];
                points_[axis] = p;
            }
            if (along[axis] > high_[axis]) {
                high_[axis] = along[axis];
                points_[axes + axis] = p;
            }
        }
    }

    [[nodiscard]] bool empty() const { return low_[0] > high_[0]; }
    [[nodiscard]] const std::array<glm::vec3, physics::Part::corner_count>& points() const { return points_; }
    // Of the box.
    [[nodiscard]] glm::vec3 size() const {
        return empty() ? glm::vec3(0.0f)
                       : glm::vec3(high_[0] - low_[0], high_[1] - low_[1], high_[2] - low_[2]);
    }
    [[nodiscard]] float area() const {
        const glm::vec3 s = size();
        return 2.0f * (s.x * s.y + s.y * s.z + s.z * s.x);
    }
    [[nodiscard]] glm::vec3 centre() const {
        glm::vec3 sum{0.0f};
        for (const glm::vec3 point : points_) sum += point;
        return sum / static_cast<float>(points_.size());
    }

private:
    static constexpr std::size_t axes = physics::Part::corner_count / 2;

    std::array<float, axes> low_{}, high_{};
    std::array<glm::vec3, 2 * axes> points_{};
};

}  // namespace swathe::debris
