#pragma once

#include "forge/sound/track.hpp"

// Layers that many of the player's sounds share.
namespace swathe::forge::sound {

// An armoured boot on slate: a thud, a knock and grit.
inline void boot(Track& track, float db, float at, float pan = 0.0f) {
    track.add(Tone{.db = db - 4, .shape = {at, 0.002f, 0, 0.1f}, .hz = {140, 70, 0.03f}});
    track.add(Ring{.db = db, .at = at, .hz = 250, .decay = 0.07f, .body = slab, .click = 0.6f, .pan = pan});
    track.add(Noise{
        .db = db - 14, .shape = {at, 0.004f, 0, 0.11f}, .hz = {3200, 1700, 0.06f}, .q = 1.2f, .wide = true});
}

inline void rattle_armour(Track& track, float db, float seconds, int count) {
    track.add(Scatter{.db = db,
                      .at = 0.02f,
                      .seconds = seconds,
                      .count = count,
                      .hz = {900, 2800},
                      .decay = 0.05f,
                      .fade = 10});
}

}  // namespace swathe::forge::sound
