#pragma once

#include "mesh/fit/anatomy.hpp"

namespace swathe::mesh::fit {

// A change from a pose, in degrees. The vectors have a part for each limb: arms and then legs, left first.
struct Gesture {
    glm::vec4 swing{0.0f};   // forward
    glm::vec4 spread{0.0f};  // outward
    glm::vec4 bend{0.0f};    // at the elbow or knee, the way that it folds
    float bow = 0.0f;        // of the trunk, forward over legs that stay
    float twist = 0.0f;      // likewise, to its left
    float tilt = 0.0f;       // of the whole body, forward
    float nod = 0.0f;        // of the head, forward
};

[[nodiscard]] Gesture blend(const Gesture& a, const Gesture& b, float t);

// Poses a figure of any build, and knows where that leaves its surface.
class Puppet {
public:
    Puppet(const Figure& figure, const Anatomy& anatomy);

    // The rest pose, with the arms let down from a T or an A.
    [[nodiscard]] Pose relaxed() const;
    [[nodiscard]] Pose making(Pose pose, const Gesture& gesture) const;

    // Where a pose leaves the outermost vertices of each joint, always in the same order.
    [[nodiscard]] std::vector<glm::vec3> outline(const Pose& pose) const;
    // Of those, the lowest that can bear weight.
    [[nodiscard]] std::size_t sole_in(const std::vector<glm::vec3>& outline) const;
    [[nodiscard]] float clearance(const Pose& pose) const;
    [[nodiscard]] Pose grounded(Pose pose) const;

private:
    // Turns a joint and all below it, about an axis of the figure's space.
    void turn(Pose& pose, int joint, glm::quat rotation) const;

    const Figure& figure_;
    const Anatomy& anatomy_;
    std::vector<Joint> skeleton_;
    Mesh outermost_;
};

}  // namespace swathe::mesh::fit
