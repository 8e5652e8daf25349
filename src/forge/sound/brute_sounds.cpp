// The brute is a diesel in an anvil: slow, low and rough.

#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {
namespace {

// One firing stroke to each trough.
void add_engine(Track& track, const Envelope& shape, const Glide& hz, float strokes) {
    track.add(Tone{
        .db = -2, .shape = shape, .hz = hz, .overtones = {0.5f, 3.2f}, .wobble = {strokes, 0.75f, 0.03f}});
    track.add(Noise{.db = -7,
                    .shape = shape,
                    .hz = {1.6f * hz.from, 1.6f * hz.to, hz.seconds},
                    .q = 4,
                    .wobble = {strokes, 0.9f}});
}

}  // namespace

// An anvil drops, and the engine catches.
void brute_spawn(Track& track) {
    track.add(Ring{.db = 2, .hz = 150, .decay = 0.6f, .click = 1});
    track.add(Tone{.db = -2, .shape = {.hold = 0.02f, .decay = 0.3f}, .hz = {120, 48, 0.07f}});
    add_engine(track, {track.between(0.16f, 0.22f), 0.12f, 0.3f, 0.45f}, {200, 140, 0.6f}, 13);
    track.drive(6);
}

// The engine labours upward, and three links of a chain count down to the blow.
void brute_wind_up(Track& track) {
    constexpr float seconds = brute_wind_up_seconds;
    add_engine(track, {0, 0.06f, seconds - 0.09f, 0.1f}, {170, 290, seconds}, 17);
    for (int link = 0; link < 3; ++link) {
        const float share = static_cast<float>(link) / 3.0f;
        track.add(Ring{.db = 0,
                       .at = seconds * share,
                       .hz = 250 + 100 * share,
                       .decay = 0.2f,
                       .body = slab,
                       .click = 1});
    }
    track.drive(4);
    track.add(Noise{.db = -25,
                    .shape = {.attack = seconds - 0.02f, .decay = 0.06f},
                    .hz = {1200, 3200, seconds},
                    .q = 1.5f});
}

// The floor cracks, the wave rolls out, and grit comes down.
void pound(Track& track) {
    track.add(Noise{.db = -1, .shape = {.hold = 0.006f, .decay = 0.1f}, .hz = {2000, 600, 0.06f}});
    track.add(Tone{.db = 1, .shape = {.hold = 0.04f, .decay = 0.45f}, .hz = {150, 44, 0.09f}});
    track.add(Ring{.db = 2, .hz = 170, .decay = 0.4f, .body = slab, .click = 1});
    track.add(Ring{.db = -4, .at = track.between(0.015f, 0.035f), .hz = 290, .decay = 0.5f});
    track.add(
        Noise{.db = -4, .shape = {0.01f, 0.04f, 0.06f, 0.7f}, .hz = {600, 140, 0.4f}, .wobble = {21, 0.5f}});
    track.drive(11);
    track.add(Scatter{.db = -11,
                      .at = 0.15f,
                      .seconds = 0.6f,
                      .count = 16,
                      .hz = {500, 2600},
                      .decay = 0.035f,
                      .body = slab,
                      .fade = 18});
}

// A dead knock, where a hit that tells rings, and the bullet whines away.
void ricochet(Track& track) {
    const float whine = track.between(2600, 4200);
    track.add(Ring{.db = 0, .hz = 330, .decay = 0.07f, .body = slab, .click = 0.9f});
    track.drive(5);
    track.add(Tone{.db = -14,
                   .shape = {0.008f, 0.012f, 0.04f, 0.36f},
                   .hz = {whine, 0.45f * whine, 0.3f},
                   .wobble = {95, 0.5f, 0.02f}});
    track.add(Noise{
        .db = -17, .shape = {0.008f, 0.01f, 0.02f, 0.25f}, .hz = {whine, 0.45f * whine, 0.3f}, .q = 12});
}

// The engine stalls, the steam gets out, and the armour falls.
void brute_death(Track& track) {
    track.add(Ring{.db = 1, .hz = 200, .decay = 0.5f, .click = 1});
    add_engine(track, {0, 0.02f, 0.3f, 0.6f}, {260, 60, 0.7f}, 10);
    track.add(Scatter{.db = 4,
                      .at = 0.35f,
                      .seconds = 0.5f,
                      .count = 5,
                      .hz = {140, 380},
                      .decay = 0.35f,
                      .click = 1,
                      .fade = 9});
    track.drive(6);
    track.add(Noise{.db = -19, .shape = {0.08f, 0.06f, 0.15f, 0.8f}, .hz = {5000, 2200, 0.7f}, .q = 1.2f});
}

}  // namespace swathe::forge::sound
