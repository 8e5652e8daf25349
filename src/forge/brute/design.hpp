#pragma once

#include "forge/kin/blueprint.hpp"

// A walking rampart: slabs a hand thick, a head sunk between them, and fists like anvils.
namespace swathe::forge::kin::brute_parts {

inline constexpr Rig rig{
    .bones = {{
        {{0.0f, 1.2f, -0.18f}, {0, 0, -1}},                                  // pelvis
        {{0.0f, 1.48f, -0.16f}, {0, 0, -1}},                                 // spine
        {{0.0f, 1.8f, -0.08f}, {0, 0, -1}},                                  // chest
        {{0.0f, 2.28f, 0.28f}, {0, 1, 0}},                                   // neck
        {{0.0f, 2.28f, 0.5f}, {0, 1, 0}, {0.0f, -0.2f, 1.0f}},               // head
        {{0.0f, 2.19f, 0.5f}, {0, 1, 0}, {0.0f, -0.2f, 1.0f}},               // jaw
        {{0.42f, 2.42f, 0.02f}, {0, 1, 0}, {1.0f, -0.2f, 0.0f}},             // shoulder
        {{0.68f, 2.28f, 0.03f}, {1.0f, 0.0f, 0.2f}},                         // upper_arm
        {{0.86f, 1.68f, -0.16f}, {1.0f, 0.0f, 0.6f}},                        // forearm
        {{0.85f, 1.06f, 0.2f}, {1.0f, 0.0f, 0.9f}},                          // hand
        {{0.85f, 0.78f, 0.33f}, {1.0f, 0.0f, 0.9f}, {0.0f, -0.28f, 0.13f}},  // claws
        {{0.28f, 1.16f, -0.17f}, {0.6f, 0.0f, 1.0f}},                        // thigh
        {{0.4f, 0.73f, 0.14f}, {0.2f, 0.0f, 1.0f}},                          // shin
        {{0.42f, 0.32f, -0.17f}, {0, 0, 1}},                                 // hock
        {{0.44f, 0.1f, -0.04f}, {0, 1, 0}, {0.0f, 0.0f, 1.0f}},              // foot
    }},
};

[[nodiscard]] Repertoire repertoire();
[[nodiscard]] Blueprint blueprint();

}  // namespace swathe::forge::kin::brute_parts
