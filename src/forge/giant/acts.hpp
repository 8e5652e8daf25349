#pragma once

#include <cstdint>
#include <vector>

#include "mesh/model.hpp"

namespace swathe::forge::kin::giant_parts {

inline constexpr float walk_stride = 7.0f;     // m in one loop; the left foot lands as it starts
inline constexpr float kneel_stride = 3.0f;    // m, likewise
inline constexpr float impact_seconds = 0.3f;  // into a blow, at which it lands

// It kneels once it has lost a leg, and is spent, with its neck bared, once it has lost both arms too.
enum class Posture : std::uint8_t { standing, kneeling, spent };

enum class Act : std::uint8_t {
    idle,
    walk,
    enter,  // into the posture: out of the ground, or from the one before
    daze,
    reel,   // from the loss of an arm
    smash,  // this and the rest have a wind-up
    left_stomp,
    right_stomp,
    left_swat,  // by that hand, at the other shoulder
    right_swat,
    shake,
    roar,
};

// Which of the model's clips that is. The posture must allow the act.
[[nodiscard]] std::size_t clip_for(Posture posture, Act act, bool winding_up = false);

// Those of mesh::Motion, and then the giant's own.
[[nodiscard]] std::vector<mesh::Clip> record_acts();

}  // namespace swathe::forge::kin::giant_parts
