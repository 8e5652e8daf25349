#pragma once

#include <vector>

#include "forge/shape/solid.hpp"
#include "mesh/model.hpp"

// The husk faces +Z, so its left is +X. Limbs are modelled and posed as the left ones, and mirrored.
namespace swathe::forge::husk_parts {

// clang-format off
enum Bone : JointId {
    pelvis, spine, chest, neck, head, jaw,
    shoulder, upper_arm, forearm, hand, claws,
    thigh, shin, hock, foot,
};
// clang-format on
inline constexpr JointId joints_per_side = foot - shoulder + 1;

enum class Side : std::uint8_t { left, right };

// Joints of the trunk are on both sides.
[[nodiscard]] constexpr JointId on_side(Side side, JointId joint) {
    return side == Side::right && joint >= shoulder ? static_cast<JointId>(joint + joints_per_side) : joint;
}

// Takes a position or direction of the left side to either side.
[[nodiscard]] inline glm::vec3 on_side(Side side, glm::vec3 v) {
    return {side == Side::right ? -v.x : v.x, v.y, v.z};
}

// Where a joint is in the bind pose.
[[nodiscard]] glm::vec3 at(Bone bone);

// The frame that parts on a bone are modelled in: Z runs along the bone, and Y toward its armour.
[[nodiscard]] Transform frame_of(Bone bone);

[[nodiscard]] std::vector<mesh::Joint> skeleton();

}  // namespace swathe::forge::husk_parts
