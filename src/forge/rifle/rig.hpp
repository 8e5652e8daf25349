#pragma once

#include <vector>

#include "forge/shape/solid.hpp"
#include "mesh/model.hpp"

// The rifle is modelled and posed in its own space: the barrel points along +Z, and +X is the side that the
// player sees. The origin is just above the pistol grip.
namespace swathe::forge::rifle_parts {

// clang-format off
enum Bone : JointId {
    receiver, magazine, bolt, barrel, left_flap, right_flap,
    left_shoulder, left_elbow, left_wrist, left_knuckles, left_fingertips, left_nails, left_thumb,
};
// clang-format on

inline constexpr float hand_size = 1.18f;  // times a human hand
inline constexpr float bore_height = 0.055f;
inline constexpr glm::vec3 muzzle{0.0f, bore_height, 0.7f};

// Takes the rifle's space to the eye's.
[[nodiscard]] Transform seen_from_eye();

// Places where a fist closes: the origin is in its hollow, and Y runs up through it.
[[nodiscard]] Transform pistol_grip();
[[nodiscard]] Transform fore_grip();
[[nodiscard]] Transform magazine_grip();

// The frame of a left hand that holds `grip`: Z runs from wrist to knuckles, and Y out of its back.
[[nodiscard]] Transform hand_on(const Transform& grip);

// Where a joint is in the bind pose.
[[nodiscard]] glm::vec3 at(Bone bone);

[[nodiscard]] std::vector<mesh::Joint> skeleton();

}  // namespace swathe::forge::rifle_parts
