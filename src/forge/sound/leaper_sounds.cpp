// The leaper is springs and ratchets: dry, quick, and the highest voice in the horde.

#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {
namespace {

void add_twang(Track& track, float db, float at, float hz) {
    track.add(Tone{.db = db,
                   .shape = {at, 0.002f, 0.02f, 0.4f},
                   .hz = {hz, 0.7f * hz, 0.25f},
                   .overtones = {2.76f, 2.2f},
                   .wobble = {27, 0.4f, 0.09f}});
}

}  // namespace

// Its legs unfold, and it chirps twice, like a cricket.
void leaper_spawn(Track& track) {
    track.add(Ring{.db = -2, .hz = 900, .decay = 0.08f, .click = 1});
    track.add(Scatter{.db = 0, .at = 0.03f, .seconds = 0.2f, .count = 8, .hz = {1500, 3200}, .decay = 0.03f});
    for (const float at : {0.26f, 0.26f + track.between(0.14f, 0.19f)}) {
        track.add(Tone{.db = -3,
                       .shape = {at, 0.01f, 0.07f, 0.12f},
                       .hz = {4600, 3700, 0.1f},
                       .overtones = {0.5f, 0.8f},
                       .wobble = {62, 1}});
    }
    track.drive(3);
}

// A ratchet that is wound ever faster, under the whistle of the spring.
void leaper_wind_up(Track& track) {
    constexpr float seconds = leaper_wind_up_seconds;
    constexpr int teeth = 15;
    track.add(Ring{.db = -3, .hz = 1700, .decay = 0.06f, .click = 1});
    for (int tooth = 1; tooth < teeth; ++tooth) {
        const float share = std::pow(static_cast<float>(tooth) / teeth, 0.7f);
        track.add(Ring{.db = -5 + 5 * share,
                       .at = seconds * share,
                       .hz = 3400 + 900 * share,
                       .decay = 0.04f,
                       .body = slab});
    }
    track.add(Tone{.db = -7,
                   .shape = {0, 0.02f, seconds - 0.05f, 0.06f},
                   .hz = {3600, 4500, seconds},
                   .wobble = {55, 0.8f}});
    track.add(Noise{
        .db = -8, .shape = {.attack = seconds - 0.02f, .decay = 0.06f}, .hz = {3700, 4800, seconds}, .q = 9});
    track.drive(5);
}

// The pawl lets go, the spring sings, and a shriek comes through the air.
void leap(Track& track) {
    track.add(Ring{.db = 0, .hz = 1300, .decay = 0.07f, .click = 1.2f});
    track.add(Tone{.db = -4, .shape = {.hold = 0.01f, .decay = 0.1f}, .hz = {260, 90, 0.04f}});
    add_twang(track, -5, 0.004f, 520);
    track.add(Noise{.db = -4, .shape = {0.02f, 0.3f, 0.08f, 0.22f}, .hz = {1500, 4400, 0.4f}, .q = 4});
    track.add(Tone{.db = -13,
                   .shape = {0.03f, 0.2f, 0.15f, 0.2f},
                   .hz = {5400, 3300, 0.5f},
                   .overtones = {0.5f, 1},
                   .wobble = {62, 0.9f}});
    track.drive(4);
}

// Four claws come down and skid.
void leaper_strike(Track& track) {
    track.add(Tone{.db = -2, .shape = {.hold = 0.008f, .decay = 0.12f}, .hz = {210, 80, 0.04f}});
    track.add(Scatter{.db = 6, .seconds = 0.06f, .count = 4, .hz = {1300, 2600}, .decay = 0.07f, .click = 1});
    track.add(Noise{.db = -5,
                    .shape = {0.02f, 0.01f, 0.1f, 0.22f},
                    .hz = {5200, 2400, 0.25f},
                    .q = 8,
                    .wobble = {90, 0.8f}});
    track.drive(5);
}

// The spring snaps, and the ratchet runs down.
void leaper_death(Track& track) {
    track.add(Ring{.db = 0, .hz = 2100, .decay = 0.2f, .body = bar, .click = 1});
    add_twang(track, -3, 0.01f, 1250);
    track.drive(4);
    track.add(Scatter{.db = -4,
                      .at = 0.06f,
                      .seconds = 0.45f,
                      .count = 11,
                      .hz = {3200, 4200},
                      .decay = 0.025f,
                      .body = slab,
                      .fade = 16});
}

}  // namespace swathe::forge::sound
