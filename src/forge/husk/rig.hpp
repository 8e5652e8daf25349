#pragma once

#include "forge/kin/rig.hpp"

namespace swathe::forge::kin::husk_parts {

// The legs are a runner's: it stands on its toes, with the hock high behind.
inline constexpr Rig rig{.bones = {{
                             {{0.0f, 0.90f, -0.17f}, {0, 0, -1}},                       // pelvis
                             {{0.0f, 1.06f, -0.15f}, {0, 0, -1}},                       // spine
                             {{0.0f, 1.24f, -0.05f}, {0, 0, -1}},                       // chest
                             {{0.0f, 1.45f, 0.15f}, {0, 1, 0}},                         // neck
                             {{0.0f, 1.45f, 0.31f}, {0, 1, 0}, {0.0f, -0.3f, 1.0f}},    // head
                             {{0.0f, 1.39f, 0.30f}, {0, 1, 0}, {0.0f, -0.5f, 1.0f}},    // jaw
                             {{0.19f, 1.49f, 0.05f}, {0, 1, 0}, {1.0f, -0.12f, 0.0f}},  // shoulder
                             {{0.31f, 1.44f, 0.06f}, {1.0f, 0.0f, 0.3f}},               // upper_arm
                             {{0.44f, 1.07f, -0.06f}, {1.0f, 0.0f, 0.25f}},             // forearm
                             {{0.48f, 0.66f, 0.16f}, {1.0f, 0.0f, 0.8f}},               // hand
                             {{0.49f, 0.55f, 0.20f}, {1.0f, 0.0f, 0.8f}, {0.01f, -0.11f, 0.04f}},  // claws
                             {{0.13f, 0.89f, -0.16f}, {0.45f, 0.0f, 1.0f}},                        // thigh
                             {{0.19f, 0.58f, 0.09f}, {0, 0, 1}},                                   // shin
                             {{0.20f, 0.31f, -0.21f}, {0, 0, 1}},                                  // hock
                             {{0.21f, 0.05f, -0.08f}, {0, 1, 0}, {0.0f, 0.0f, 1.0f}},              // foot
                         }}};

}  // namespace swathe::forge::kin::husk_parts
