#pragma once

#include "forge/civilian/looks.hpp"
#include "forge/kin/rig.hpp"

// What the files that model and animate civilians share. They borrow the enemies' skeleton and posing: the
// hock is the ankle, the foot is the ball of the foot, and the claws are the fingers.
namespace swathe::forge::folk {

using kin::Side;

namespace paint {
// The first five take the dyes of Looks.
enum : MaterialId { skin, hair, coat, trousers, accent, leather, linen, brass, ink, white, lips, screen };
}  // namespace paint

// The front of a hem follows whichever thigh leads, and its back the other, so no leg comes through it.
enum Joint : JointId { front_hem = kin::first_extra, back_hem, tress, brows };
inline constexpr std::array<kin::ExtraJoint, 4> extra_joints{{{"front_hem", kin::pelvis, {0.0f, 0.88f, 0.0f}},
                                                              {"back_hem", kin::pelvis, {0.0f, 0.88f, 0.0f}},
                                                              {"tress", kin::head, {0.0f, 1.67f, -0.14f}},
                                                              {"brows", kin::head, {0.0f, 1.63f, 0.1f}}}};

inline constexpr glm::vec3 ahead{0.0f, 0.0f, 1.0f};
inline constexpr glm::vec3 leftward{1.0f, 0.0f, 0.0f};

inline constexpr kin::Rig rig{{{{{0.0f, 0.92f, 0.0f}, ahead},
                                {{0.0f, 1.02f, 0.0f}, ahead},
                                {{0.0f, 1.17f, 0.0f}, ahead},
                                {{0.0f, 1.4f, -0.01f}, ahead},
                                {{0.0f, 1.48f, 0.0f}, up, ahead},
                                {{0.0f, 1.51f, 0.03f}, up, ahead},
                                {{0.05f, 1.35f, -0.01f}, up, leftward},
                                {{0.175f, 1.335f, -0.01f}, leftward},
                                {{0.225f, 1.09f, -0.03f}, leftward},
                                {{0.26f, 0.865f, 0.0f}, leftward},
                                {{0.268f, 0.78f, 0.005f}, leftward, -up},
                                {{0.085f, 0.88f, 0.0f}, ahead},
                                {{0.088f, 0.49f, 0.02f}, ahead},
                                {{0.09f, 0.09f, -0.01f}, ahead},
                                {{0.09f, 0.02f, 0.115f}, up, ahead}}},
                              extra_joints};
inline constexpr float heel_z = -0.07f;  // m, where a sole meets the ground first

class Tailor;
void add_outfits(Tailor& tailor);
void add_cut_outs(Tailor& tailor);
void add_heads(Tailor& tailor);  // and all that is worn on them
void add_belongings(Tailor& tailor);

[[nodiscard]] mesh::Clip record_act(Act act, std::span<const mesh::Joint> skeleton);
[[nodiscard]] float stride_of(Act act);

}  // namespace swathe::forge::folk
