#pragma once

#include <glm/gtc/quaternion.hpp>

#include "core/math.hpp"

namespace swathe {

// A rotation and then a translation. As a pose, it faces along its own -Z.
struct Transform {
    glm::vec3 position{0.0f};
    glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f};

    [[nodiscard]] glm::vec3 apply(glm::vec3 point) const { return position + rotation * point; }
    [[nodiscard]] glm::vec3 forward() const { return rotation * glm::vec3(0.0f, 0.0f, -1.0f); }
    [[nodiscard]] glm::vec3 right() const { return rotation * glm::vec3(1.0f, 0.0f, 0.0f); }
    [[nodiscard]] Transform inverse() const {
        const glm::quat back = glm::conjugate(rotation);
        return {back * -position, back};
    }
    [[nodiscard]] Transform operator*(const Transform& child) const {
        return {apply(child.position), rotation * child.rotation};
    }
};

[[nodiscard]] inline Transform mix(const Transform& a, const Transform& b, float t) {
    return {glm::mix(a.position, b.position, t), glm::slerp(a.rotation, b.rotation, t)};
}

// Angles in degrees.
[[nodiscard]] inline glm::quat look_rotation(float yaw, float pitch = 0.0f, float roll = 0.0f) {
    return glm::angleAxis(radians(yaw), up) * glm::angleAxis(radians(pitch), glm::vec3(1.0f, 0.0f, 0.0f)) *
           glm::angleAxis(radians(roll), glm::vec3(0.0f, 0.0f, 1.0f));
}

}  // namespace swathe
