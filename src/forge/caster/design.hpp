#pragma once

#include "forge/kin/blueprint.hpp"

// A tall, thin priest in a dark robe, with a burning halo behind its mask and an orb between its hands.
namespace swathe::forge::kin::caster_parts {

enum Joint : JointId { orb = first_extra, halo, tabard, train };

inline constexpr std::array<ExtraJoint, 4> extra_joints{{
    {"orb", chest, {0.0f, 1.72f, 0.5f}},
    {"halo", chest, {0.0f, 2.22f, -0.2f}},
    {"tabard", pelvis, {0.0f, 1.34f, 0.1f}},
    {"train", pelvis, {0.0f, 1.36f, -0.1f}},
}};

inline constexpr Rig rig{
    .bones = {{
        {{0.0f, 1.28f, 0.0f}, {0, 0, -1}},                                  // pelvis
        {{0.0f, 1.48f, -0.01f}, {0, 0, -1}},                                // spine
        {{0.0f, 1.68f, -0.01f}, {0, 0, -1}},                                // chest
        {{0.0f, 2.0f, 0.0f}, {0, 0, -1}},                                   // neck
        {{0.0f, 2.16f, 0.04f}, {0, 1, 0}, {0.0f, 0.0f, 1.0f}},              // head
        {{0.0f, 2.12f, 0.06f}, {0, 1, 0}, {0.0f, -0.5f, 1.0f}},             // jaw
        {{0.11f, 1.97f, -0.01f}, {0, 1, 0}, {1.0f, 0.1f, 0.0f}},            // shoulder
        {{0.25f, 1.92f, -0.01f}, {1.0f, 0.0f, 0.2f}},                       // upper_arm
        {{0.46f, 1.52f, -0.06f}, {1.0f, 0.3f, 0.0f}},                       // forearm
        {{0.36f, 1.56f, 0.38f}, {1.0f, -0.3f, 0.1f}},                       // hand
        {{0.35f, 1.58f, 0.47f}, {1.0f, -0.3f, 0.1f}, {0.0f, 0.25f, 1.0f}},  // claws
        {{0.11f, 1.25f, 0.0f}, {1.0f, 0.0f, 0.25f}},                        // thigh
        {{0.14f, 0.8f, 0.17f}, {0, 0, 1}},                                  // shin
        {{0.14f, 0.36f, -0.12f}, {0, 0, 1}},                                // hock
        {{0.14f, 0.04f, -0.02f}, {0, 1, 0}, {0.0f, 0.0f, 1.0f}},            // foot
    }},
    .extras = extra_joints,
};

[[nodiscard]] Repertoire repertoire();
[[nodiscard]] Blueprint blueprint();

}  // namespace swathe::forge::kin::caster_parts
