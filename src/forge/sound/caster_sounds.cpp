// The caster is glass and a choir: the only voice in the horde that is in tune. Its bolts hum in the same
// key.

#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {
namespace {

// D, with the tritone above it and a second D that beats against the first.
constexpr std::array caster_chord{587.3f, 593.0f, 830.6f};

}  // namespace

void caster_spawn(Track& track) {
    track.add(Noise{.db = -11, .shape = {.attack = 0.22f, .decay = 0.08f}, .hz = {500, 1800, 0.22f}, .q = 6});
    track.add(Ring{.db = 0, .at = 0.22f, .hz = caster_chord[2], .decay = 0.7f, .body = chime});
    track.add(Ring{
        .db = 0, .at = track.between(0.36f, 0.42f), .hz = caster_chord[0], .decay = 0.9f, .body = chime});
    track.add(Tone{.db = -13,
                   .shape = {0.1f, 0.25f, 0.1f, 0.6f},
                   .hz = {293.7f},
                   .overtones = {1, 1.5f},
                   .wobble = {7, 0.6f}});
}

// A bell, and then a chord that swells and bends upward while sparks gather.
void caster_wind_up(Track& track) {
    constexpr float seconds = caster_wind_up_seconds;
    track.add(Ring{.db = -3, .hz = caster_chord[0], .decay = 0.5f, .body = chime, .click = 1});
    for (const float hz : caster_chord) {
        track.add(Tone{.db = -7,
                       .shape = {0, 0.4f * seconds, 0.57f * seconds, 0.1f},
                       .hz = {0.89f * hz, 1.06f * hz, seconds},
                       .overtones = {1, 0.45f},
                       .wobble = {9, 0.35f, 0.012f}});
    }
    track.add(Noise{.db = -18,
                    .shape = {.attack = seconds - 0.02f, .decay = 0.06f},
                    .hz = {1500, 5000, seconds},
                    .q = 3,
                    .wobble = {47, 0.9f}});
    track.drive(0);
}

void bolt_fired(Track& track) {
    track.add(Noise{.db = -2, .shape = {.hold = 0.004f, .decay = 0.09f}, .hz = {3200, 900, 0.06f}});
    track.add(Tone{.db = 0,
                   .shape = {.hold = 0.03f, .decay = 0.32f},
                   .hz = {1900, 290, 0.16f},
                   .overtones = {0.5f, 1.6f}});
    track.add(Tone{.db = -4, .shape = {.hold = 0.01f, .decay = 0.18f}, .hz = {220, 75, 0.06f}});
    track.drive(5);
    track.add(Ring{.db = -13, .at = 0.01f, .hz = caster_chord[2], .decay = 0.6f, .body = chime, .click = 0});
}

// A clear pitch, so that its fall as it passes can be heard, and a crackle for the ear to locate.
void bolt_flight(Track& track) {
    track.sustain(
        Tone{.db = -3, .hz = {caster_chord[0]}, .overtones = {0.5f, 1.8f}, .wobble = {23, 0.5f, 0.01f}});
    track.sustain(Tone{.db = -10, .hz = {caster_chord[2]}, .wobble = {17, 0.5f}});
    track.sustain(Noise{.db = -9, .hz = {3000}, .q = 1.5f, .wobble = {46, 0.8f}});
    track.drive(2);
}

// It splashes, and fries on the stone.
void bolt_wall(Track& track) {
    track.add(Ring{.db = -2, .hz = 310, .decay = 0.09f, .body = slab, .click = 1});
    track.add(Tone{.db = -2,
                   .shape = {.hold = 0.01f, .decay = 0.2f},
                   .hz = {590, 130, 0.1f},
                   .overtones = {0.5f, 2.5f}});
    track.add(Noise{.db = -1, .shape = {.hold = 0.01f, .decay = 0.18f}, .hz = {2400, 700, 0.1f}});
    track.drive(5);
    track.add(Noise{.db = -16,
                    .shape = {0.02f, 0.03f, 0.08f, 0.5f},
                    .hz = {5500, 3000, 0.4f},
                    .q = 1.5f,
                    .wobble = {58, 0.9f}});
}

// Current runs through the suit.
void bolt_hit(Track& track) {
    track.add(Noise{.db = 0, .shape = {.hold = 0.006f, .decay = 0.1f}, .hz = {2800}, .wide = true});
    track.add(Tone{.db = -1, .shape = {.hold = 0.02f, .decay = 0.2f}, .hz = {190, 60, 0.06f}});
    track.add(Tone{.db = -4,
                   .shape = {0, 0.005f, 0.14f, 0.25f},
                   .hz = {147, 110, 0.3f},
                   .overtones = {4, 5},
                   .wobble = {50, 0.9f}});
    track.drive(8);
    track.add(Scatter{.db = -9,
                      .at = 0.05f,
                      .seconds = 0.4f,
                      .count = 14,
                      .hz = {2500, 6000},
                      .decay = 0.01f,
                      .click = 1,
                      .fade = 14});
}

// The reward for a parry: the tritone resolves to a fifth, and the glass flies to both sides.
void bolt_cut(Track& track) {
    track.add(Ring{.db = 0, .hz = 2900, .decay = 0.12f, .body = bar, .click = 1.2f});
    track.add(Tone{.db = -4,
                   .shape = {.hold = 0.01f, .decay = 0.14f},
                   .hz = {600, 2400, 0.06f},
                   .overtones = {0.5f, 1.5f}});
    track.drive(4);
    track.add(
        Ring{.db = -5, .at = 0.02f, .hz = 1174.7f, .decay = 0.7f, .body = chime, .click = 0, .pan = -0.35f});
    track.add(
        Ring{.db = -5, .at = 0.05f, .hz = 1760, .decay = 0.7f, .body = chime, .click = 0, .pan = 0.35f});
    track.add(Scatter{.db = -11,
                      .at = 0.03f,
                      .seconds = 0.35f,
                      .count = 10,
                      .hz = {3500, 7000},
                      .decay = 0.06f,
                      .body = bar,
                      .fade = 16});
}

// The lamp shatters, and the choir sags.
void caster_death(Track& track) {
    track.add(Scatter{.db = 3,
                      .seconds = 0.45f,
                      .count = 16,
                      .hz = {2000, 6000},
                      .decay = 0.11f,
                      .body = bar,
                      .click = 1,
                      .fade = 22});
    for (const float hz : caster_chord)
        track.add(Tone{.db = -12,
                       .shape = {0, 0.01f, 0.15f, 0.6f},
                       .hz = {hz, 0.4f * hz, 0.6f},
                       .wobble = {9, 0.5f, 0.02f}});
    track.drive(3);
}

}  // namespace swathe::forge::sound
