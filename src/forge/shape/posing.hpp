#pragma once

#include <span>
#include <string>

#include "core/function_ref.hpp"
#include "forge/shape/solid.hpp"
#include "mesh/model.hpp"

namespace swathe::forge {

// Degrees about X, Y and Z: pitch, yaw and roll. For a figure that faces +Z, positive pitch bows forward.
[[nodiscard]] inline glm::quat turned(glm::vec3 angles) {
    return look_rotation(angles.y, angles.x, angles.z);
}

// Builds a pose from the root outward, in the model's space. The skeleton's rest pose must have no
// rotations, so that a joint's rotation is also how far its part has turned from where it was modelled.
class Poser {
public:
    explicit Poser(std::span<const mesh::Joint> skeleton);

    [[nodiscard]] Transform placement(JointId joint) const;
    void place(JointId joint, const Transform& placement);
    // Sets the rotation in the model's space, whatever the parent does.
    void aim(JointId joint, glm::quat rotation);
    // Sets the rotation relative to the parent.
    void bend(JointId joint, glm::vec3 angles) { local_[joint].rotation = turned(angles); }
    // Two-bone inverse kinematics. Turns `root` and the next joint so that the one after lands on `target`,
    // or as near as the limb allows, with the middle joint pointing toward `pole`.
    void reach(JointId root, glm::vec3 target, glm::vec3 pole);

    [[nodiscard]] const mesh::Pose& pose() const { return local_; }

private:
    std::span<const mesh::Joint> skeleton_;
    mesh::Pose local_;
};

// Samples a pose for every tick. `pose_at` takes seconds.
[[nodiscard]] mesh::Clip record_clip(std::string name, float seconds, bool loops,
                                     FunctionRef<mesh::Pose(float)> pose_at);

}  // namespace swathe::forge
