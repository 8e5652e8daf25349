#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {
namespace {

constexpr float coil_hz = 110.0f;  // the A that the suit's chimes are tuned to

// Sparks jumping a gap.
void arcing(Track& track, float db, float at, float seconds, int count, float fade) {
    track.add(Scatter{.db = db,
                      .at = at,
                      .seconds = seconds,
                      .count = count,
                      .hz = {1800, 6800},
                      .decay = 0.007f,
                      .body = slab,
                      .click = 1.6f,
                      .fade = fade});
}

}  // namespace

// It is heavier than the rifle, and its coils wake as it comes up.
void ray_gun_draw(Track& track) {
    const float held = track.between(0.08f, 0.1f);
    track.add(
        Noise{.db = -15, .shape = {0, held, 0, 0.08f}, .hz = {500, 1500, held}, .q = 1.5f, .wide = true});
    track.add(Tone{.db = -2, .shape = {.at = held, .decay = 0.15f}, .hz = {160, 68, 0.035f}});
    track.add(Ring{.db = 0, .at = held, .hz = 300, .decay = 0.13f, .click = 0.8f, .pan = 0.2f});
    track.drive(3);
    track.add(Tone{.db = -12,
                   .shape = {held, 0.12f, 0.08f, 0.4f},
                   .hz = {0.7f * coil_hz, 4.0f * coil_hz, 0.2f},
                   .overtones = {1.5f, 2.5f},
                   .wobble = {27, 0.5f}});
    track.add(Ring{.db = -16, .at = held + 0.2f, .hz = 1320, .decay = 0.4f, .body = chime, .click = 0});
    arcing(track, -13, held + 0.05f, 0.2f, 8, 8);
}

// The contactor snaps shut, and the arc dives down to the beam's own note.
void beam_start(Track& track) {
    track.add(Noise{.db = 0, .shape = {.hold = 0.002f, .decay = 0.04f}, .hz = {4800}, .q = 0.6f});
    track.add(Ring{.db = -4, .hz = 680, .decay = 0.07f, .click = 1, .pan = 0.2f});
    track.add(Tone{.db = -1, .shape = {.hold = 0.02f, .decay = 0.18f}, .hz = {170, 55, 0.06f}});
    track.add(Tone{.db = -1,
                   .shape = {0, 0.002f, 0.04f, 0.25f},
                   .hz = {3200, 2.0f * coil_hz, 0.11f},
                   .overtones = {0.5f, 2.5f}});
    track.drive(8);
    track.add(Noise{.db = -15, .shape = {0, 0.01f, 0, 0.5f}, .hz = {5200, 900, 0.25f}, .q = 2, .wide = true});
}

// Two drones that beat between the ears, a fifth that sings over them, and torn air. The fifth is
// modulated the other way, or all would rise at their steepest together where the loop joins.
void beam(Track& track) {
    track.sustain(Tone{.db = -3, .hz = {0.5f * coil_hz}, .overtones = {1, 1.5f}, .wobble = {14, 0.35f}});
    track.sustain(Tone{.db = -2, .hz = {coil_hz}, .overtones = {1, 5.5f}, .pan = -0.5f});
    track.sustain(Tone{.db = -2, .hz = {coil_hz + 2.5f}, .overtones = {2, 3.5f}, .pan = 0.5f});
    track.sustain(
        Tone{.db = -6, .hz = {6.0f * coil_hz}, .overtones = {1.5f, -2}, .wobble = {7, 0.4f, 0.012f}});
    track.sustain(Noise{.db = -3, .hz = {2100}, .q = 3, .wobble = {55, 0.8f, 0.15f}, .wide = true});
    track.drive(6);
    track.sustain(Noise{.db = -23, .hz = {6400}, .q = 2, .wobble = {23, 0.6f}, .wide = true});
    arcing(track, -10, 0, track.loop_seconds(), 36, 0);
}

// The contactor opens, and the coils run down and breathe out.
void beam_stop(Track& track) {
    track.add(Ring{.db = -3, .hz = 920, .decay = 0.05f, .click = 0.9f, .pan = 0.2f});
    track.add(Tone{.db = 0,
                   .shape = {0, 0.003f, 0.04f, 0.45f},
                   .hz = {3.0f * coil_hz, 0.45f * coil_hz, 0.25f},
                   .overtones = {1, 4},
                   .wobble = {26, 0.45f}});
    track.add(
        Noise{.db = -13, .shape = {0, 0.04f, 0, 0.55f}, .hz = {6000, 2400, 0.35f}, .q = 1.5f, .wide = true});
    arcing(track, -9, 0.02f, 0.25f, 8, 16);
}

// Where the beam lands: a cutting torch's roar, and stone boiling and spitting.
void beam_burn(Track& track) {
    track.sustain(Noise{.db = 0, .hz = {5600}, .q = 1.3f, .wobble = {41, 0.65f}});
    track.sustain(Noise{.db = -5, .hz = {1100}, .q = 2.5f, .wobble = {17, 0.85f, 0.25f}});
    track.sustain(Noise{.db = -8, .hz = {260}, .filter = Filter::low_pass, .wobble = {9, 0.5f}});
    arcing(track, 8, 0, track.loop_seconds(), 90, 0);
    track.drive(3);
}

// A body parts in the beam. It has a zap where the blade's cut has a ring.
void beam_cut(Track& track) {
    track.add(Ring{.db = -2, .hz = 470, .decay = 0.13f, .click = 1});
    track.add(Tone{.db = -3, .shape = {.hold = 0.01f, .decay = 0.13f}, .hz = {210, 70, 0.04f}});
    track.add(Tone{.db = -2,
                   .shape = {0, 0.003f, 0.03f, 0.14f},
                   .hz = {2600, 480, 0.09f},
                   .overtones = {1.41f, 3},
                   .wobble = {120, 0.7f}});
    track.drive(7);
    track.add(Noise{.db = -15,
                    .shape = {0.02f, 0.02f, 0.03f, 0.45f},
                    .hz = {7500, 3800, 0.3f},
                    .q = 1.5f,
                    .wobble = {53, 0.8f}});
}

// The vanes unlatch, and the gun draws breath.
void charge_start(Track& track) {
    track.add(Ring{.db = 0, .hz = 540, .decay = 0.09f, .click = 0.9f, .pan = 0.2f});
    track.add(Ring{.db = -5, .at = track.between(0.04f, 0.055f), .hz = 1250, .decay = 0.07f, .pan = -0.2f});
    track.add(Tone{.db = -3, .shape = {.decay = 0.14f}, .hz = {150, 70, 0.04f}});
    track.add(
        Noise{.db = -14, .shape = {0.02f, 0.15f, 0, 0.25f}, .hz = {500, 2600, 0.3f}, .q = 3, .wide = true});
}

// The mix plays it ever faster, so its note and its throb rise together, however long a charge takes.
void charge(Track& track) {
    track.sustain(
        Tone{.db = 0, .hz = {2.0f * coil_hz}, .overtones = {1, 2.2f}, .wobble = {9, 0.55f}, .pan = -0.3f});
    track.sustain(Tone{
        .db = -5, .hz = {3.0f * coil_hz + 1}, .overtones = {2, 1.5f}, .wobble = {9, 0.55f}, .pan = 0.3f});
    track.sustain(Tone{.db = -4, .hz = {0.5f * coil_hz}, .overtones = {1, 1.5f}});
    track.sustain(Noise{.db = -11, .hz = {1760}, .q = 9, .wobble = {18, 0.6f}, .wide = true});
    track.drive(3);
    arcing(track, -14, 0, track.loop_seconds(), 12, 0);
}

// A latch and a bright open fifth: let go now.
void charge_full(Track& track) {
    track.add(Ring{.db = -5, .hz = 880, .decay = 0.05f, .click = 1});
    track.add(Tone{.db = -8, .shape = {.decay = 0.12f}, .hz = {220, 110, 0.04f}});
    track.add(Ring{.db = 0, .hz = 1760, .decay = 0.8f, .body = chime, .click = 0.3f, .pan = -0.3f});
    track.add(Ring{.db = -2,
                   .at = track.between(0.04f, 0.06f),
                   .hz = 2637,
                   .decay = 0.9f,
                   .body = chime,
                   .click = 0,
                   .pan = 0.3f});
    track.add(Noise{.db = -22, .shape = {0, 0.02f, 0, 0.6f}, .hz = {7000, 9500, 0.3f}, .q = 4, .wide = true});
}

// It sputters downward and has no weight, so that it cannot be taken for a shot.
void fizzle(Track& track) {
    track.add(Ring{.db = -5, .hz = 1050, .decay = 0.04f, .click = 1});
    track.add(Tone{.db = 0,
                   .shape = {0, 0.004f, 0.08f, 0.42f},
                   .hz = {560, 70, 0.32f},
                   .overtones = {1.41f, 3},
                   .wobble = {21, 0.95f, 0.08f}});
    track.add(Noise{.db = -7,
                    .shape = {0, 0.01f, 0.04f, 0.5f},
                    .hz = {5600, 1400, 0.35f},
                    .q = 2,
                    .wobble = {31, 0.9f},
                    .wide = true});
    arcing(track, 0, 0.02f, 0.4f, 16, 18);
}

// The gun's end of a blast, which is as loud however far away that is.
void discharge(Track& track) {
    track.add(Noise{.db = 0, .shape = {.hold = 0.004f, .decay = 0.07f}, .hz = {4200}, .q = 0.5f});
    track.add(Tone{.db = 0, .shape = {.hold = 0.04f, .decay = 0.3f}, .hz = {200, 46, 0.07f}});
    track.add(Tone{
        .db = -2, .shape = {.hold = 0.04f, .decay = 0.3f}, .hz = {2400, 130, 0.16f}, .overtones = {0.5f, 3}});
    track.add(Ring{.db = -4, .hz = 260, .decay = 0.2f, .click = 0});
    track.drive(11);
    track.add(
        Noise{.db = -14, .shape = {0, 0.01f, 0, 0.6f}, .hz = {3600, 500, 0.3f}, .q = 1.5f, .wide = true});
}

// The crack, the thump and the fireball, and then plasma boiling away and stones coming down.
void blast(Track& track) {
    track.add(Noise{.db = 2, .shape = {.hold = 0.008f, .decay = 0.12f}, .hz = {3400}, .q = 0.5f});
    track.add(Noise{.db = 2, .shape = {.hold = 0.09f, .decay = 1.3f}, .hz = {2200, 170, 0.5f}, .q = 0.7f});
    track.add(Noise{.db = 0,
                    .shape = {0, 0.01f, 0.15f, 1.5f},
                    .hz = {320, 90, 0.5f},
                    .filter = Filter::low_pass,
                    .wobble = {19, 0.4f}});
    track.add(Tone{.db = 1, .shape = {.hold = 0.05f, .decay = 0.35f}, .hz = {190, 60, 0.1f}});
    track.add(Tone{.db = -8,
                   .shape = {0.02f, 0.03f, 0.1f, 0.9f},
                   .hz = {1300, 85, 0.6f},
                   .overtones = {1.41f, 4},
                   .wobble = {34, 0.7f, 0.05f}});
    track.drive(13);
    track.add(Noise{.db = -21,
                    .shape = {0.08f, 0.15f, 0.1f, 1.5f},
                    .hz = {7000, 2200, 1.0f},
                    .q = 1.4f,
                    .wobble = {37, 0.8f}});
    track.add(Scatter{.db = -12,
                      .at = 0.35f,
                      .seconds = 1.3f,
                      .count = 34,
                      .hz = {350, 2600},
                      .decay = 0.04f,
                      .body = slab,
                      .fade = 22});
}

// What has no direction: the drop in the stomach, and thunder from all round with two slaps off the far
// walls.
void blast_tail(Track& track) {
    track.add(Tone{.db = 4, .shape = {0, 0.04f, 0.25f, 1.6f}, .hz = {105, 38, 0.5f}, .overtones = {1, 0.8f}});
    track.add(Noise{.db = -1,
                    .shape = {0, 0.12f, 0.35f, 4.6f},
                    .hz = {620, 95, 2.0f},
                    .q = 1.1f,
                    .filter = Filter::low_pass,
                    .wobble = {4.5f, 0.45f, 0.15f},
                    .wide = true});
    for (const float at : {track.between(0.3f, 0.4f), track.between(0.95f, 1.1f)}) {
        track.add(
            Noise{.db = -12 * at, .shape = {at, 0.02f, 0.02f, 0.8f}, .hz = {1100, 220, 0.3f}, .wide = true});
    }
    track.drive(10);
}

// The vents fall open and blow off steam, while a servo winds the core back in.
void recovery(Track& track) {
    const float open = track.between(0.16f, 0.19f);  // once the blast's crack has passed
    track.add(Ring{.db = -1, .at = open, .hz = 720, .decay = 0.1f, .click = 0.9f, .pan = 0.3f});
    track.add(Noise{
        .db = 0, .shape = {open, 0.03f, 0.2f, 0.6f}, .hz = {7200, 3600, 0.5f}, .q = 1.6f, .wide = true});
    track.add(Tone{.db = -7,
                   .shape = {open + 0.18f, 0.1f, 0.22f, 0.1f},
                   .hz = {310, 700, 0.34f},
                   .overtones = {2, 2},
                   .wobble = {60, 0.5f}});
}

// They shut again, and the gun can fire.
void recovered(Track& track) {
    track.add(Ring{.db = 0, .hz = 620, .decay = 0.11f, .click = 1, .pan = 0.2f});
    track.add(Tone{.db = -3, .shape = {.decay = 0.1f}, .hz = {220, 95, 0.03f}});
    track.drive(4);
    track.add(Ring{.db = -10, .at = 0.04f, .hz = 1320, .decay = 0.35f, .body = chime, .click = 0});
}

}  // namespace swathe::forge::sound
