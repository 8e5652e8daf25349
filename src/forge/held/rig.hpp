#pragma once

#include <vector>

#include "forge/shape/solid.hpp"
#include "mesh/model.hpp"

// Every held weapon is modelled and posed in one space: +Z points at the crosshair, and +X is the side that
// the player sees. The origin is just above a gun's pistol grip.
namespace swathe::forge::held_parts {

// clang-format off
enum SharedBone : JointId {
    weapon, left_shoulder, left_elbow, left_wrist, left_knuckles, left_fingertips, left_nails, left_thumb,
    first_own_bone,
};
// clang-format on

inline constexpr glm::vec3 thumb_root{-0.026f, -0.01f, 0.014f};  // in a hand's frame
inline constexpr float palm_length = 0.085f;                     // m from wrist to knuckles, in a human hand
inline constexpr float hand_size = 1.18f;                        // times a human hand
inline constexpr float bore_height = 0.055f;
inline constexpr glm::vec3 muzzle{0.0f, bore_height, 0.7f};  // of a gun

// Takes this space to the eye's.
[[nodiscard]] Transform seen_from_eye();

// A grip is where a fist closes: the origin is in its hollow, and Y runs up through it.
// The left hand is modelled on this one.
[[nodiscard]] Transform fore_grip();
[[nodiscard]] Transform pistol_grip();

// The frame of a left hand that holds `grip`: Z runs from wrist to knuckles, and Y out of its back.
[[nodiscard]] Transform hand_on(const Transform& grip);
// The same for a free hand, which is composed for the screen: the arguments are in the eye's space.
[[nodiscard]] Transform hand_at(glm::vec3 wrist, glm::vec3 fingers, glm::vec3 back);

// Where a joint is in the bind pose.
[[nodiscard]] glm::vec3 at(SharedBone bone);

// A weapon adds its own joints after these.
[[nodiscard]] std::vector<mesh::Joint> shared_skeleton();

}  // namespace swathe::forge::held_parts
