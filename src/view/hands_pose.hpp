#pragma once

#include <optional>

#include "view/held.hpp"

namespace swathe::view {

struct Fist {
    Transform pose;  // in the world
    bool left = false;
    bool lost = false;   // by the tracking
    float armed = 1.0f;  // the share of its weapon that is out; a hand that takes hold draws it in
};

// What only tracked hands have.
struct TrackedPose {
    Fist blade, gun;
    float gun_out = 1.0f;       // the share of the gun that stands out from its yoke, which a swap draws in
    float blade_length = 0.0f;  // m
    float keenness = 0.0f;      // from 0 to 1, while the blade is fast enough to cut
    Transform muzzle;           // in the world
    float laser = 0.0f;         // m from there that it reaches
    bool laser_lands = false;
};

struct HandsPose {
    game::WeaponKind weapon = game::WeaponKind::rifle;
    // The skinning pose, in the space of the eye or a tracked hand; the first is the weapon's.
    HeldJoints joints;
    Playhead playing;
    float flash = 0.0f;       // of the muzzle, from 1 down to 0
    float flash_turn = 0.0f;  // from 0 to 1; differs with each shot, and each tick of the ray gun
    float lamps = 1.0f;       // their brightness, which rises over a long burst, after a cut or with a charge
    float energy = 0.0f;      // from 0 to 1: the light that the blade or the ray gun throws
    float sighted = 0.0f;     // from 0 at the hip to 1 at the eye
    std::optional<TrackedPose> tracked;  // with this, all the above is of the gun

    // As in RayGunFeel::power.
    void show_power(float power) {
        energy = saturate(power);
        lamps += power * (power > 0.0f ? 2.5f : 0.9f);
    }
};

}  // namespace swathe::view
