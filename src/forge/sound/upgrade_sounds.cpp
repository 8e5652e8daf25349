#include "forge/sound/recipes.hpp"

// The player's energy is clean and pitched, where the horde's blasts are all noise and debris.
namespace swathe::forge::sound {

// A thump with a falling zap in it, so that it is not taken for a bomber.
void detonation(Track& track) {
    track.add(Tone{.db = 0, .shape = {.hold = 0.025f, .decay = 0.35f}, .hz = {210, 55, 0.07f}});
    track.add(Noise{.db = -2, .shape = {.hold = 0.008f, .decay = 0.3f}, .hz = {3800, 450, 0.12f}});
    track.add(Tone{.db = -6, .shape = {.decay = 0.3f}, .hz = {1760, 220, 0.11f}, .overtones = {0.5f, 2.5f}});
    track.drive(6);
    track.add(Noise{.db = -19,
                    .shape = {0.03f, 0.02f, 0, 0.45f},
                    .hz = {6500, 3000, 0.4f},
                    .q = 3,
                    .wobble = {60, 0.8f}});
}

// A snap, and a torn buzz.
void arc(Track& track) {
    track.add(Noise{.db = 0, .shape = {.decay = 0.03f}, .hz = {4500}});
    track.add(Tone{.db = -5,
                   .shape = {.hold = 0.05f, .decay = 0.12f},
                   .hz = {1500, 700, 0.1f},
                   .overtones = {0.09f, 14},
                   .wobble = {70, 0.8f, 0.1f}});
    track.add(Noise{.db = -6,
                    .shape = {.hold = 0.05f, .decay = 0.16f},
                    .hz = {6000, 3200, 0.12f},
                    .q = 1.5f,
                    .wobble = {110, 1}});
    track.drive(5);
}

// It rises, where a bullet that armour turns away falls.
void rebound(Track& track) {
    track.add(Ring{.db = 0, .hz = 2350, .decay = 0.09f, .body = bar, .click = 1});
    track.add(Tone{
        .db = -6, .shape = {0.005f, 0.005f, 0.02f, 0.16f}, .hz = {1500, 3500, 0.09f}, .wobble = {55, 0.4f}});
}

// The beam is split, and so is its note: a glassy fifth, to either side.
void prism(Track& track) {
    track.sustain(Tone{.db = 0, .hz = {1174.7f}, .overtones = {2, 0.7f}, .wobble = {9, 0.5f}, .pan = -0.5f});
    track.sustain(Tone{.db = -1, .hz = {1760}, .overtones = {2, 0.5f}, .wobble = {11, 0.5f}, .pan = 0.5f});
    track.sustain(Noise{.db = -9, .hz = {5200}, .q = 6, .wobble = {30, 0.6f}, .wide = true});
}

// The edge rings, and spins away.
void crescent(Track& track) {
    track.add(Ring{.db = -4, .hz = 1174.7f, .decay = 0.45f, .body = bar, .click = 0.2f});
    for (const float pan : {-0.6f, 0.6f}) {
        track.add(Tone{.db = -7,
                       .shape = {0, 0.02f, 0.06f, 0.6f},
                       .hz = {880, 440, 0.45f},
                       .overtones = {2, 1.6f},
                       .wobble = {22 + 3 * pan, 0.7f},
                       .pan = pan});
    }
    track.add(Noise{.db = -3,
                    .shape = {0, 0.03f, 0.03f, 0.55f},
                    .hz = {5500, 1100, 0.45f},
                    .q = 3,
                    .wobble = {22, 0.6f},
                    .wide = true});
}

// A hole opens, and everything is drawn in, faster and faster.
void well(Track& track) {
    track.add(
        Tone{.db = -2, .shape = {0, 0.004f, 0.03f, 0.4f}, .hz = {440, 55, 0.12f}, .overtones = {1, 1.5f}});
    const Envelope drawing{0, well_seconds, 0, 0.08f};
    track.add(Tone{.db = -4,
                   .shape = drawing,
                   .hz = {73.4f, 293.7f, well_seconds},
                   .overtones = {1.5f, 3},
                   .wobble = {13, 0.5f}});
    track.add(
        Noise{.db = -2, .shape = drawing, .hz = {250, 4200, well_seconds}, .q = 4, .wobble = {17, 0.4f}});
    track.drive(3);
}

// It catches with a soft roar, and crackles.
void flame(Track& track) {
    track.add(
        Noise{.db = 0, .shape = {0, 0.04f, 0.05f, 0.5f}, .hz = {220, 900, 0.15f}, .wobble = {26, 0.5f}});
    track.add(Scatter{.db = -7,
                      .at = 0.04f,
                      .seconds = 0.45f,
                      .count = 16,
                      .hz = {1500, 5000},
                      .decay = 0.012f,
                      .body = slab,
                      .click = 1,
                      .fade = 12});
}

// A death, run backward: a jolt, two heartbeats, and the suit winding up to its chord.
void revival(Track& track) {
    track.add(Noise{.db = -2,
                    .shape = {.hold = 0.03f, .decay = 0.25f},
                    .hz = {4000, 900, 0.15f},
                    .wobble = {90, 0.9f},
                    .wide = true});
    for (const float at : {0.0f, 0.2f})
        track.add(
            Tone{.db = 0, .shape = {at, 0.003f, 0.03f, 0.3f}, .hz = {150, 55, 0.06f}, .overtones = {1, 1}});
    track.drive(5);
    const Envelope waking{0.05f, 0.35f, 0.2f, 1.1f};
    track.add(Tone{.db = -9, .shape = waking, .hz = {37, 293.7f, 0.35f}, .overtones = {1, 3}, .pan = -0.5f});
    track.add(Tone{.db = -10, .shape = waking, .hz = {55, 440, 0.35f}, .overtones = {1, 3}, .pan = 0.5f});
    track.add(Ring{.db = -4, .at = 0.4f, .hz = 1174.7f, .decay = 1.2f, .body = chime, .click = 0.2f});
}

}  // namespace swathe::forge::sound
