#pragma once

#include "core/transform.hpp"

namespace swathe::game {

struct Hand {
    // Its origin is in the fist, and -Z runs along the blade or the barrel. +Y is the gun's top, and the
    // blade's back.
    Transform pose;
    bool tracked = true;  // if not, it was last seen at that pose, and neither cuts, parries nor fires
    bool gripping = false;
};

// A person in a headset. In a command, the poses are in their room, whose floor is at y = 0. The defaults
// stand at ease.
struct Tracking {
    Transform head{{0.0f, 1.6f, 0.0f}};
    Hand blade{{{0.25f, 1.15f, -0.35f}, {0.866f, 0.5f, 0.0f, 0.0f}}};
    Hand gun{{{-0.22f, 1.3f, -0.38f}}};
    bool left_handed = false;  // the blade is in the left
    bool resumed = false;      // they have been seen to move while no ticks ran, as in a pause

    [[nodiscard]] Tracking placed_in(const Transform& room) const {
        Tracking placed = *this;
        for (Transform* pose : {&placed.head, &placed.blade.pose, &placed.gun.pose}) *pose = room * *pose;
        return placed;
    }
};

// All but the poses are those of `to`. A hand that has just been found does not fly from where it was lost.
[[nodiscard]] inline Tracking mix(const Tracking& from, Tracking to, float share) {
    to.head = mix(from.head, to.head, share);
    if (from.blade.tracked) to.blade.pose = mix(from.blade.pose, to.blade.pose, share);
    if (from.gun.tracked) to.gun.pose = mix(from.gun.pose, to.gun.pose, share);
    return to;
}

}  // namespace swathe::game
