#pragma once

#include "forge/kin/blueprint.hpp"

// A reactor on stilts. Its cage hangs from the lid in four petals, which lift before it goes off.
namespace swathe::forge::kin::bomber_parts {

enum Joint : JointId { front_left_petal = first_extra, back_left_petal, back_right_petal, front_right_petal };

inline constexpr std::array<ExtraJoint, 4> extra_joints{{
    {"front_left_petal", chest, {0.17f, 1.54f, 0.17f}},
    {"back_left_petal", chest, {0.17f, 1.54f, -0.17f}},
    {"back_right_petal", chest, {-0.17f, 1.54f, -0.17f}},
    {"front_right_petal", chest, {-0.17f, 1.54f, 0.17f}},
}};

inline constexpr Rig rig{
    .bones = {{
        {{0.0f, 0.66f, -0.03f}, {0, 0, -1}},                              // pelvis
        {{0.0f, 0.78f, -0.02f}, {0, 0, -1}},                              // spine
        {{0.0f, 1.0f, 0.0f}, {0, 0, -1}},                                 // chest
        {{0.0f, 1.56f, 0.1f}, {0, 1, 0}},                                 // neck
        {{0.0f, 1.6f, 0.27f}, {0, 1, 0}, {0.0f, -0.25f, 1.0f}},           // head
        {{0.0f, 1.55f, 0.28f}, {0, 1, 0}, {0.0f, -0.4f, 1.0f}},           // jaw
        {{0.28f, 1.5f, 0.0f}, {0, 1, 0}, {1.0f, -0.3f, 0.0f}},            // shoulder
        {{0.44f, 1.44f, 0.0f}, {1.0f, 0.5f, 0.0f}},                       // upper_arm
        {{0.68f, 1.16f, -0.12f}, {1.0f, 0.0f, 0.3f}},                     // forearm
        {{0.7f, 0.86f, 0.1f}, {1.0f, 0.0f, 0.6f}},                        // hand
        {{0.7f, 0.8f, 0.14f}, {1.0f, 0.0f, 0.6f}, {0.0f, -0.1f, 0.05f}},  // claws
        {{0.17f, 0.65f, -0.03f}, {0.7f, 0.0f, 1.0f}},                     // thigh
        {{0.27f, 0.44f, 0.17f}, {0, 0, 1}},                               // shin
        {{0.28f, 0.22f, -0.11f}, {0, 0, 1}},                              // hock
        {{0.29f, 0.04f, -0.02f}, {0, 1, 0}, {0.0f, 0.0f, 1.0f}},          // foot
    }},
    .extras = extra_joints,
};

[[nodiscard]] Repertoire repertoire();
[[nodiscard]] Blueprint blueprint();

}  // namespace swathe::forge::kin::bomber_parts
