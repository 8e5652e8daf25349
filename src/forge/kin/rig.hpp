#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "forge/shape/solid.hpp"
#include "mesh/model.hpp"

// What all the enemies share: one skeleton in many proportions, one way to pose it, and one way to finish it.
// A figure faces +Z, so its left is +X. Limbs are modelled and posed as the left ones, and mirrored.
namespace swathe::forge::kin {

// clang-format off
enum Bone : JointId {
    pelvis, spine, chest, neck, head, jaw,
    shoulder, upper_arm, forearm, hand, claws,
    thigh, shin, hock, foot,
};
// clang-format on
inline constexpr JointId joints_per_side = foot - shoulder + 1;
inline constexpr JointId first_extra = shoulder + 2 * joints_per_side;
inline constexpr std::size_t most_extras = 8;

enum class Side : std::uint8_t { left, right };

// Only the limbs' joints have a side.
[[nodiscard]] constexpr JointId on_side(Side side, JointId joint) {
    const bool crosses = side == Side::right && joint >= shoulder && joint <= foot;
    return crosses ? static_cast<JointId>(joint + joints_per_side) : joint;
}

// Takes a position or direction of the left side to either side.
[[nodiscard]] inline glm::vec3 on_side(Side side, glm::vec3 v) {
    return {side == Side::right ? -v.x : v.x, v.y, v.z};
}

// The reflection of a part of the left side, which follows the joints of the right.
[[nodiscard]] Solid right_of(Solid left);

struct BoneLayout {
    glm::vec3 position;
    glm::vec3 armour;           // the direction that its plates face
    glm::vec3 direction{0.0f};  // for head, jaw, shoulder, claws and foot, which point at no next joint
};

// A joint that only one kind has, such as a tail's. They are numbered from `first_extra`.
struct ExtraJoint {
    std::string_view name;
    JointId parent;
    glm::vec3 position;
};

// One kind's proportions, in the bind pose. Elbows and knees must be a little bent.
struct Rig {
    std::array<BoneLayout, foot + 1> bones;  // in the order of Bone
    std::span<const ExtraJoint> extras;

    [[nodiscard]] glm::vec3 at(Bone bone) const { return bones[bone].position; }
    // A share of the way to the next joint.
    [[nodiscard]] glm::vec3 along(Bone bone, float share) const;
    // Of this bone and the next together.
    [[nodiscard]] float span(Bone bone) const;
    // The frame that parts on a bone are modelled in: Z runs along the bone, and Y toward its armour.
    [[nodiscard]] Transform frame_of(Bone bone) const;
    [[nodiscard]] std::vector<mesh::Joint> skeleton() const;
};

}  // namespace swathe::forge::kin
