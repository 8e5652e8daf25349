#pragma once

#include "forge/kin/blueprint.hpp"

// Dark and level, like a raptor: scythes in front, a tail behind, and legs that are mostly spring.
namespace swathe::forge::kin::leaper_parts {

enum Joint : JointId { tail_root = first_extra, tail_middle, tail_tip };

inline constexpr std::array<ExtraJoint, 3> extra_joints{{
    {"tail_root", pelvis, {0.0f, 1.10f, -0.44f}},
    {"tail_middle", tail_root, {0.0f, 1.14f, -0.78f}},
    {"tail_tip", tail_middle, {0.0f, 1.20f, -1.1f}},
}};

inline constexpr Rig rig{
    .bones = {{
        {{0.0f, 1.08f, -0.28f}, {0, 1, 0}},                                 // pelvis
        {{0.0f, 1.12f, -0.1f}, {0, 1, 0}},                                  // spine
        {{0.0f, 1.14f, 0.08f}, {0, 1, 0}},                                  // chest
        {{0.0f, 1.17f, 0.38f}, {0, 1, 0}},                                  // neck
        {{0.0f, 1.14f, 0.56f}, {0, 1, 0}, {0.0f, -0.25f, 1.0f}},            // head
        {{0.0f, 1.08f, 0.57f}, {0, 1, 0}, {0.0f, -0.3f, 1.0f}},             // jaw
        {{0.1f, 1.2f, 0.25f}, {0, 1, 0}, {1.0f, -0.2f, 0.0f}},              // shoulder
        {{0.2f, 1.14f, 0.27f}, {1.0f, 0.0f, 0.3f}},                         // upper_arm
        {{0.4f, 0.86f, 0.16f}, {0.4f, 1.0f, 0.0f}},                         // forearm
        {{0.42f, 0.88f, 0.56f}, {0.4f, 1.0f, 0.0f}},                        // hand
        {{0.42f, 0.87f, 0.63f}, {0.4f, 1.0f, 0.0f}, {0.0f, -0.15f, 1.0f}},  // claws
        {{0.18f, 1.06f, -0.3f}, {1.0f, 0.55f, 0.4f}},                       // thigh
        {{0.28f, 0.72f, 0.1f}, {0.3f, -1.0f, 0.3f}},                        // shin
        {{0.26f, 0.5f, -0.52f}, {0, 0, 1}},                                 // hock
        {{0.26f, 0.05f, -0.22f}, {0, 1, 0}, {0.0f, 0.0f, 1.0f}},            // foot
    }},
    .extras = extra_joints,
};

[[nodiscard]] Repertoire repertoire();
[[nodiscard]] Blueprint blueprint();

}  // namespace swathe::forge::kin::leaper_parts
