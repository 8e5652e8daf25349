// The bomber is an alarm clock on a gas bottle: it beeps on one note, and hisses.

#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {
namespace {

constexpr float alarm_hz = 2500.0f;

void add_beep(Track& track, float at, float seconds, float hz = alarm_hz) {
    track.add(Tone{.db = -3, .shape = {at, 0.003f, seconds, 0.03f}, .hz = {hz}, .overtones = {0.5f, 0.35f}});
}

}  // namespace

// The bottle fills and is sealed, and the alarm is armed.
void bomber_spawn(Track& track) {
    const float sealed = track.between(0.22f, 0.28f);
    track.add(Noise{.db = -4,
                    .shape = {.attack = sealed, .decay = 0.05f},
                    .hz = {260, 900, sealed},
                    .q = 8,
                    .wobble = {19, 0.9f, 0.2f}});
    track.add(Ring{.db = -1, .at = sealed, .hz = 430, .decay = 0.3f, .body = bar});
    add_beep(track, sealed + 0.1f, 0.05f, 0.75f * alarm_hz);
    add_beep(track, sealed + 0.21f, 0.09f);
}

// The beeps run together into one as the pressure climbs.
void bomber_wind_up(Track& track) {
    constexpr float seconds = bomber_wind_up_seconds;
    constexpr std::array starts{0.0f, 0.21f, 0.38f, 0.52f, 0.63f, 0.72f};
    track.add(Ring{.db = -5, .hz = 1400, .decay = 0.05f, .click = 1});
    for (const float share : starts) add_beep(track, share * seconds, 0.075f - 0.05f * share);
    add_beep(track, 0.8f * seconds, 0.18f * seconds, 1.06f * alarm_hz);
    track.add(Noise{.db = -13,
                    .shape = {.attack = seconds - 0.02f, .decay = 0.05f},
                    .hz = {1800, 4200, seconds},
                    .q = 1.5f});
    track.drive(0);
}

// The bottle is holed, and the alarm droops.
void bomber_death(Track& track) {
    track.add(Ring{.db = 0, .hz = 430, .decay = 0.25f, .body = bar, .click = 1.2f});
    track.add(Tone{.db = -7, .shape = {0, 0.003f, 0.08f, 0.2f}, .hz = {alarm_hz, 900, 0.22f}});
    track.add(Noise{.db = -7, .shape = {0, 0.01f, 0.05f, 0.25f}, .hz = {4500, 2000, 0.2f}, .q = 1.5f});
    track.drive(3);
}

// It spits for as long as it is asked to.
void fuse(Track& track) {
    track.sustain(Noise{.db = -5, .hz = {4200}, .q = 1.6f, .wobble = {31, 0.6f, 0.1f}});
    track.sustain(Tone{.db = -7, .hz = {alarm_hz}, .wobble = {16, 1}});
    track.add(Scatter{.db = 3,
                      .seconds = track.loop_seconds(),
                      .count = 40,
                      .hz = {1800, 6000},
                      .decay = 0.008f,
                      .click = 1});
    track.drive(3);
}

// Fuel, where the ray gun's blast is plasma: a crack, the bottle's clang, a gulp of flame and shrapnel.
void explosion(Track& track) {
    track.add(Noise{.db = 3, .shape = {.hold = 0.006f, .decay = 0.09f}, .hz = {3000}, .q = 0.5f});
    track.add(Tone{.db = 0, .shape = {.hold = 0.03f, .decay = 0.3f}, .hz = {200, 55, 0.07f}});
    track.add(Ring{.db = -4, .hz = 430, .decay = 0.3f, .body = bar});
    track.add(
        Noise{.db = 2, .shape = {0, 0.004f, 0.05f, 0.7f}, .hz = {1700, 240, 0.25f}, .wobble = {29, 0.45f}});
    track.drive(12);
    track.add(Scatter{
        .db = -9, .at = 0.1f, .seconds = 0.75f, .count = 20, .hz = {900, 4200}, .decay = 0.05f, .fade = 20});
}

// Short and dry, so that a run of them crackles and does not blur into one roar.
void chain_blast(Track& track) {
    track.add(Noise{.db = 3, .shape = {.hold = 0.004f, .decay = 0.06f}, .hz = {2800}, .q = 0.5f});
    track.add(Tone{.db = -1, .shape = {.hold = 0.008f, .decay = 0.11f}, .hz = {280, 85, 0.03f}});
    track.add(Noise{.db = -2, .shape = {.hold = 0.01f, .decay = 0.2f}, .hz = {1500, 420, 0.08f}});
    track.drive(9);
    track.add(Scatter{.db = -7,
                      .at = 0.03f,
                      .seconds = 0.28f,
                      .count = 9,
                      .hz = {1200, 5000},
                      .decay = 0.012f,
                      .click = 1.2f,
                      .fade = 18});
}

// The weight under the first blast of a chain, or under a giant's fist.
void boom(Track& track) {
    track.add(Tone{.db = -2, .shape = {0, 0.004f, 0.06f, 0.7f}, .hz = {110, 38, 0.16f}});
    track.add(
        Noise{.db = 0, .shape = {0, 0.006f, 0.07f, 1.1f}, .hz = {900, 170, 0.35f}, .wobble = {14, 0.4f}});
    track.drive(10);
}

}  // namespace swathe::forge::sound
