#include "forge/shape/posing.hpp"

#include <cassert>

#include "core/time.hpp"

namespace swathe::forge {
namespace {

// The rotation that lays one bone and its hinge's axis onto another.
glm::quat carry(glm::vec3 bone, glm::vec3 hinge, glm::vec3 new_bone, glm::vec3 new_hinge) {
    return frame_along({}, new_bone, new_hinge).rotation *
           glm::conjugate(frame_along({}, bone, hinge).rotation);
}

}  // namespace

Poser::Poser(std::span<const mesh::Joint> skeleton) : skeleton_(skeleton) {
    for (const mesh::Joint& joint : skeleton) local_.push_back(joint.rest);
}

Transform Poser::placement(JointId joint) const {
    Transform result = local_[joint];
    for (int above = skeleton_[joint].parent; above >= 0; above = skeleton_[above].parent) {
        result = local_[above] * result;
    }
    return result;
}

void Poser::place(JointId joint, const Transform& placement) {
    const int parent = skeleton_[joint].parent;
    local_[joint] =
        parent < 0 ? placement : this->placement(static_cast<JointId>(parent)).inverse() * placement;
    local_[joint].rotation = glm::normalize(local_[joint].rotation);
}

void Poser::aim(JointId joint, glm::quat rotation) {
    place(joint, {placement(joint).position, rotation});
}

void Poser::reach(JointId root, glm::vec3 target, glm::vec3 pole) {
    const auto middle = static_cast<JointId>(root + 1);
    assert(skeleton_[middle].parent == root && skeleton_[middle + 1].parent == middle);
    const glm::vec3 upper = skeleton_[middle].rest.position;
    const glm::vec3 lower = skeleton_[middle + 1].rest.position;
    const float upper_length = glm::length(upper);
    const float lower_length = glm::length(lower);

    // The limb never quite straightens or shuts, which would leave its hinge without an axis.
    const glm::vec3 offset = target - placement(root).position;
    const float full = upper_length + lower_length;
    const float span = std::clamp(glm::length(offset), 0.2f * full, 0.995f * full);
    const glm::vec3 along = glm::normalize(offset);
    const glm::vec3 outward = glm::normalize(pole - along * glm::dot(pole, along));
    const float foot = (square(span) + square(upper_length) - square(lower_length)) / (2.0f * span);
    const glm::vec3 new_upper = along * foot + outward * std::sqrt(square(upper_length) - square(foot));
    const glm::vec3 new_lower = along * span - new_upper;

    const glm::vec3 hinge = glm::cross(upper, lower);
    const glm::vec3 new_hinge = glm::cross(new_upper, new_lower);
    aim(root, carry(upper, hinge, new_upper, new_hinge));
    aim(middle, carry(lower, hinge, new_lower, new_hinge));
}

mesh::Clip record_clip(std::string name, float seconds, bool loops, FunctionRef<mesh::Pose(float)> pose_at) {
    mesh::Clip clip{std::move(name), seconds, loops};
    const long steps = std::lround(seconds * ticks_per_second);
    for (long step = 0; step <= steps; ++step) {
        clip.frames.push_back(pose_at(seconds * static_cast<float>(step) / static_cast<float>(steps)));
    }
    if (loops) clip.frames.back() = clip.frames.front();

    // q and -q are one rotation. Keeping neighbours on the same side lets a shader blend them directly.
    for (std::size_t frame = 1; frame < clip.frames.size(); ++frame) {
        for (std::size_t joint = 0; joint < clip.frames[frame].size(); ++joint) {
            glm::quat& rotation = clip.frames[frame][joint].rotation;
            if (glm::dot(rotation, clip.frames[frame - 1][joint].rotation) < 0.0f) rotation = -rotation;
        }
    }
    return clip;
}

}  // namespace swathe::forge
