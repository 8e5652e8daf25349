#pragma once

#include "forge/civilian/design.hpp"
#include "forge/kin/figure.hpp"

// How a person walks and runs.
namespace swathe::forge::folk {

// One way of getting along. In all of them the left foot lands at phase 0, so any two can be blended.
struct Pace {
    float stride;            // m that the ground passes in a loop
    float contact = 0.6f;    // the share of the loop for which a foot is down
    float lead = 0.41f;      // m that the ball lands ahead of the hips
    float heel_strike = 18;  // degrees that the toes are up by then
    float push_off = 52;     // degrees that the heel is up as the foot leaves
    float dangle = 62;       // and at most, in the air
    glm::vec3 kick{0.0f, 0.075f, -0.15f},
        reach{0.0f, 0.03f, 0.12f};       // from leaving and landing; see kin::Gait
    float hips = 0.913f, bob = 0.03f;    // m: their greatest height, and how far they sink from it
    float lowest = 0.05f;                // the phase at which they have
    float stoop = 2.0f, twist = 6.0f;    // degrees
    float swing = 18.0f, elbow = 16.0f;  // degrees, of the arms
};

[[nodiscard]] kin::Stance going(const Pace& pace, float phase);
// Arms are described as if the chest were where it was modelled, and `carried` moves them with it.
[[nodiscard]] kin::Arm swung(float angle, float elbow);
[[nodiscard]] kin::Stance carried(kin::Stance stance);

}  // namespace swathe::forge::folk
