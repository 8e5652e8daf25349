#pragma once

#include "core/geometry.hpp"
#include "forge/kin/parts.hpp"
#include "mesh/character.hpp"

// What the giant's model and its rules have in common. All of it is in the bind pose.
namespace swathe::forge::kin::giant_parts {

inline constexpr MaterialId grip = molten + 1;  // yellow, and can be climbed
inline constexpr MaterialId coil = molten + 2;  // a glow that is dull enough to stand next to

inline constexpr JointId left_hip_rotor = first_extra;
inline constexpr JointId right_hip_rotor = first_extra + 1;
inline constexpr JointId neck_rotor = first_extra + 2;

// Places that the rules and the bot go by.
inline constexpr glm::vec3 deck_middle{0.0f, 11.7f, 0.85f};   // on the chest, between the shoulders
inline constexpr glm::vec3 saddle_middle{0.0f, 7.6f, -1.8f};  // on the pelvis, behind the waist
inline constexpr glm::vec3 tail_hold{0.0f, 6.6f, -2.3f};      // on the pelvis, which a double jump reaches
inline constexpr glm::vec3 left_sole{2.9f, 0.0f, 0.4f};
inline constexpr glm::vec3 left_fist_falls{2.0f, 0.0f, 7.8f};  // in a smash

[[nodiscard]] const Rig& skeleton_plan();

// A convex shell on one joint. It is what the player collides with, and the model is plated over it, each
// face in its own material. Its last face is its top.
struct Hull {
    JointId joint;
    mesh::Limb limb;
    Solid solid;
};
[[nodiscard]] std::span<const Hull> hulls();

// The glowing wheel at which a limb comes off. The trunk's is the neck's.
struct Rotor {
    mesh::Limb limb;
    JointId joint;
    glm::vec3 centre;
    float radius;    // m
    JointId root;    // the limb's first joint
    JointId holder;  // the joint that keeps the stump
    Plane parting;   // across the bare axle; its normal points along the limb
    float section;   // m of radius that takes in the axle and nothing else
};
// In the order of mesh::Limb.
[[nodiscard]] std::span<const Rotor> rotors();

}  // namespace swathe::forge::kin::giant_parts
