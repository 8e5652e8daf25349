#pragma once

#include <array>

#include "forge/held/rig.hpp"

namespace swathe::forge::ray_gun_parts {

using namespace held_parts;

// clang-format off
enum Bone : JointId {
    coil = first_own_bone, emitter, first_prong, second_prong, third_prong, left_vent, right_vent, pump,
};
// clang-format on

// A frame on the bore, rolled by that many degrees.
[[nodiscard]] inline Transform round_the_bore(float roll = 0.0f) {
    return {up * bore_height, look_rotation(0.0f, 0.0f, roll)};
}

// A prong is modelled on top of the bore, and then rolled round it.
struct Prong {
    static constexpr glm::vec3 hinge{0.0f, 0.05f, 0.44f};  // from the bore

    Bone bone;
    float roll;  // degrees

    [[nodiscard]] Transform frame() const { return round_the_bore(roll); }
    // The turn about its hinge, for a spread from 0 to 1.
    [[nodiscard]] glm::quat opened(float spread) const {
        return glm::angleAxis(radians(-23.0f * spread), frame().right());
    }
};
inline constexpr std::array<Prong, 3> prongs{
    {{first_prong, 6.0f}, {second_prong, 126.0f}, {third_prong, -114.0f}}};

// Takes the gun to the eye's space. It is held further round than the rifle, or the wheel would hide the
// claw.
[[nodiscard]] Transform hold();

// Where a joint is in the bind pose.
[[nodiscard]] glm::vec3 at(Bone bone);

[[nodiscard]] const std::vector<mesh::Joint>& skeleton();

}  // namespace swathe::forge::ray_gun_parts
