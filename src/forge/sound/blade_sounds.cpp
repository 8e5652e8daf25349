#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {
namespace {

constexpr float edge_hum_hz = 110.0f;  // the A that the suit's chimes are tuned to

// The live edge going past: its hum falls in pitch, as that of anything fast does.
void passing_hum(Track& track, float db, const Envelope& shape, float seconds) {
    track.add(Tone{.db = db,
                   .shape = shape,
                   .hz = {2.2f * edge_hum_hz, 1.1f * edge_hum_hz, seconds},
                   .overtones = {1, 3.2f},
                   .wobble = {55, 0.35f}});
}

// Molten metal: a hiss that sputters, and the spit of single drops.
void spatter(Track& track, float db, float at, float seconds) {
    track.add(Noise{.db = db,
                    .shape = {at, 0.03f, 0.15f * seconds, seconds},
                    .hz = {8200, 4600, seconds},
                    .q = 1.6f,
                    .wobble = {47, 0.75f},
                    .wide = true});
    track.add(Scatter{.db = db + 5,
                      .at = at,
                      .seconds = 0.7f * seconds,
                      .count = static_cast<int>(45.0f * seconds),
                      .hz = {2600, 7500},
                      .decay = 0.008f,
                      .body = slab,
                      .click = 1.5f,
                      .fade = 24});
}

}  // namespace

// The catch, steel along the sheath, and the edge coming alight.
void blade_draw(Track& track) {
    const float clear = track.between(0.11f, 0.13f);
    track.add(Ring{.db = -6, .hz = 820, .decay = 0.05f, .click = 0.9f, .pan = -0.2f});
    track.add(Noise{.db = -7,
                    .shape = {0.01f, clear - 0.01f, 0, 0.08f},
                    .hz = {2300, 6200, clear},
                    .q = 7,
                    .wobble = {130, 0.5f}});
    track.add(
        Ring{.db = -2, .at = clear, .hz = 1760, .decay = 0.75f, .body = bar, .click = 0.2f, .pan = 0.2f});
    track.add(Tone{.db = -9,
                   .shape = {clear - 0.03f, 0.05f, 0.06f, 0.45f},
                   .hz = {0.6f * edge_hum_hz, 2.0f * edge_hum_hz, 0.12f},
                   .overtones = {1, 3.5f},
                   .wobble = {55, 0.35f}});
}

// The edge dies and slides home.
void blade_holster(Track& track) {
    const float home = track.between(0.08f, 0.1f);
    track.add(Tone{.db = -11,
                   .shape = {0, 0.005f, 0.03f, 0.2f},
                   .hz = {2.0f * edge_hum_hz, 0.5f * edge_hum_hz, 0.14f},
                   .overtones = {1, 3}});
    track.add(Noise{.db = -12,
                    .shape = {0, 0.02f, 0.05f, 0.05f},
                    .hz = {5200, 1900, home},
                    .q = 6,
                    .wobble = {130, 0.5f}});
    track.add(Ring{.db = -2, .at = home, .hz = 560, .decay = 0.09f, .click = 0.9f, .pan = -0.2f});
}

// Loudest as the edge crosses the sights. It has no click, so that a miss cannot be taken for a hit.
void blade_swing(Track& track) {
    track.add(
        Tone{.db = -19, .shape = {0, 0.01f, 0, 0.12f}, .hz = {520, 1100, 0.06f}, .overtones = {2, 1.5f}});
    track.add(
        Noise{.db = -4, .shape = {0, 0.11f, 0, 0.12f}, .hz = {450, 2100, 0.13f}, .q = 2.2f, .wide = true});
    track.add(Noise{
        .db = 0, .shape = {0.07f, 0.07f, 0.02f, 0.33f}, .hz = {2600, 420, 0.26f}, .q = 2.4f, .wide = true});
    track.add(Noise{.db = -11, .shape = {0.06f, 0.08f, 0, 0.28f}, .hz = {6400, 2300, 0.24f}, .q = 14});
    passing_hum(track, -6, {0.02f, 0.12f, 0.02f, 0.34f}, 0.3f);
}

// It plays over the dash's own rush of air, so it is all edge: a crack, a tear and a long ring.
void dash_slash(Track& track) {
    track.add(Noise{.db = -1, .shape = {.hold = 0.004f, .decay = 0.06f}, .hz = {4600}, .q = 0.6f});
    track.add(Tone{.db = -2, .shape = {.hold = 0.02f, .decay = 0.3f}, .hz = {210, 48, 0.12f}});
    track.add(Noise{.db = 0,
                    .shape = {0, 0.03f, 0.1f, 0.4f},
                    .hz = {5600, 800, 0.32f},
                    .q = 3.5f,
                    .wobble = {95, 0.45f},
                    .wide = true});
    passing_hum(track, -3, {0, 0.03f, 0.14f, 0.45f}, 0.35f);
    track.drive(5);
    track.add(Ring{.db = -11, .at = 0.03f, .hz = 1320, .decay = 1.1f, .body = bar, .click = 0, .pan = -0.3f});
    track.add(Ring{.db = -14, .at = 0.09f, .hz = 1980, .decay = 0.9f, .body = bar, .click = 0, .pan = 0.3f});
}

// The first body of a swing: the bite, its weight and the shriek of the plates, then the blade singing.
void cut(Track& track) {
    track.add(Noise{.db = 1, .shape = {.hold = 0.002f, .decay = 0.035f}, .hz = {5200}, .q = 0.6f});
    track.add(Tone{.db = -1, .shape = {.hold = 0.015f, .decay = 0.16f}, .hz = {230, 62, 0.045f}});
    track.add(Ring{.db = -3, .hz = 520, .decay = 0.14f, .click = 0.8f});
    track.add(Noise{.db = 0,
                    .shape = {0.004f, 0.008f, 0.06f, 0.2f},
                    .hz = {4800, 1500, 0.15f},
                    .q = 6,
                    .wobble = {150, 0.7f}});
    track.add(Tone{.db = -8,
                   .shape = {0.004f, 0.008f, 0.05f, 0.18f},
                   .hz = {2300, 900, 0.15f},
                   .overtones = {1.41f, 2.5f},
                   .wobble = {115, 0.5f}});
    track.drive(8);
    const float out = track.between(0.06f, 0.08f);
    track.add(Ring{.db = -7, .at = out, .hz = 2350, .decay = 0.6f, .body = bar, .click = 0.1f, .pan = 0.25f});
    spatter(track, -24, 0.05f, 0.55f);
}

// The edge in one body after another.
void shear(Track& track) {
    track.sustain(Noise{.db = 0, .hz = {2700}, .q = 5, .wobble = {140, 0.7f, 0.12f}, .wide = true});
    track.sustain(Noise{.db = -3, .hz = {620}, .q = 1.5f, .wobble = {38, 0.7f}, .wide = true});
    track.sustain(Tone{.db = -8, .hz = {1240}, .overtones = {1.5f, 2.5f}, .wobble = {110, 0.5f, 0.02f}});
    track.add(Scatter{.db = 3,
                      .seconds = track.loop_seconds(),
                      .count = 40,
                      .hz = {500, 2400},
                      .decay = 0.05f,
                      .click = 1});
    track.drive(5);
}

// Once in a swing that has gone through many: a boom, and the blade's ring an octave down.
void great_cut(Track& track) {
    track.add(
        Tone{.db = 0, .shape = {0, 0.004f, 0.05f, 0.6f}, .hz = {130, 41, 0.16f}, .overtones = {1, 1.2f}});
    track.add(Noise{.db = -4, .shape = {0, 0.004f, 0.03f, 0.5f}, .hz = {1700, 190, 0.25f}, .wide = true});
    track.drive(5);
    track.add(Ring{.db = -6, .at = 0.02f, .hz = 880, .decay = 1.3f, .body = bar, .click = 0, .pan = -0.3f});
    track.add(Ring{.db = -9, .at = 0.05f, .hz = 1320, .decay = 1.1f, .body = bar, .click = 0, .pan = 0.3f});
    spatter(track, -22, 0.08f, 1.0f);
}

// Steel glances off stone: a clang with no give in it, a grinding skid and sparks.
void blade_wall(Track& track) {
    track.add(Ring{.db = 0, .hz = 1150, .decay = 0.12f, .click = 1.4f});
    track.add(Ring{.db = -1, .hz = 330, .decay = 0.09f, .body = slab});
    track.add(Noise{.db = -3,
                    .shape = {0, 0.008f, 0.07f, 0.16f},
                    .hz = {2900, 4600, 0.14f},
                    .q = 4,
                    .wobble = {170, 0.85f}});
    track.drive(6);
    track.add(Ring{.db = -8, .at = 0.01f, .hz = 1760, .decay = 0.55f, .body = bar, .click = 0});
    spatter(track, -20, 0.03f, 0.35f);
}

// A fresh face, where it lies.
void sizzle(Track& track) {
    spatter(track, 0, 0, 1.3f);
    track.add(Noise{.db = -7,
                    .shape = {0, 0.05f, 0.1f, 0.8f},
                    .hz = {1500, 800, 0.6f},
                    .q = 3,
                    .wobble = {19, 0.9f, 0.2f}});
}

// Rounds ratchet into the magazine, after the cut that earned them has been heard.
void restock(Track& track) {
    float at = 0.11f;
    for (const float hz : {1174.7f, 1396.9f, 1760.0f}) {
        track.add(Ring{.db = -3, .at = at, .hz = hz, .decay = 0.04f, .click = 0.8f, .pan = 0.3f});
        at += track.between(0.03f, 0.038f);
    }
    track.add(
        Ring{.db = 0, .at = at, .hz = 2349.3f, .decay = 0.22f, .body = chime, .click = 0.3f, .pan = 0.3f});
}

// The world runs down.
void focus_in(Track& track) {
    track.add(Ring{.db = -9, .hz = 1760, .decay = 0.5f, .body = chime, .click = 0.4f});
    track.add(Tone{.db = 0, .shape = {0, 0.01f, 0.12f, 0.7f}, .hz = {330, 48, 0.4f}, .overtones = {1, 2}});
    track.add(
        Noise{.db = -4, .shape = {0, 0.02f, 0.05f, 0.7f}, .hz = {4200, 180, 0.4f}, .q = 2, .wide = true});
}

// A slow pulse, and the edge held ready.
void focus(Track& track) {
    track.sustain(Tone{.db = 0, .hz = {0.5f * edge_hum_hz}, .overtones = {1, 2.2f}, .wobble = {2, 0.4f}});
    track.sustain(Tone{.db = -13, .hz = {2.0f * edge_hum_hz}, .overtones = {1, 1.5f}, .pan = -0.3f});
    track.sustain(Tone{.db = -14, .hz = {2.0f * edge_hum_hz + 1.5f}, .overtones = {1, 1.5f}, .pan = 0.3f});
    track.sustain(Noise{.db = -22, .hz = {3520}, .q = 18, .wobble = {3, 0.5f}, .wide = true});
}

// And winds up again, faster.
void focus_out(Track& track) {
    constexpr float seconds = 0.16f;
    track.add(Tone{.db = -2, .shape = {0, seconds, 0, 0.12f}, .hz = {60, 440, seconds}, .overtones = {1, 2}});
    track.add(
        Noise{.db = -2, .shape = {0, seconds, 0, 0.2f}, .hz = {260, 4800, seconds}, .q = 2, .wide = true});
    track.add(Ring{.db = -8, .at = seconds, .hz = 1320, .decay = 0.12f, .body = chime, .click = 0.4f});
}

// Air over the edge, and its hum. It is played louder and higher as the hand speeds up.
void blade_rush(Track& track) {
    track.sustain(Noise{.db = 0, .hz = {1100}, .q = 2.2f, .wobble = {9, 0.15f}});
    track.sustain(Noise{.db = -11, .hz = {3800}, .q = 12});
    track.sustain(Tone{.db = -5, .hz = {1.5f * edge_hum_hz}, .overtones = {1, 3.2f}, .wobble = {55, 0.35f}});
}

// A claw on the edge: brighter than a cut and with none of its weight, and the blade rings on.
void parry(Track& track) {
    track.add(Noise{.db = 0, .shape = {.hold = 0.002f, .decay = 0.03f}, .hz = {6200}, .q = 0.7f});
    track.add(Ring{.db = 0, .hz = 940, .decay = 0.16f, .click = 1.3f});
    track.add(Tone{.db = -7, .shape = {.hold = 0.008f, .decay = 0.09f}, .hz = {300, 120, 0.04f}});
    track.drive(5);
    track.add(Ring{.db = -3, .at = 0.004f, .hz = 1320, .decay = 0.9f, .body = bar, .click = 0});
    track.add(Ring{.db = -8, .at = 0.01f, .hz = 1980, .decay = 0.7f, .body = bar, .click = 0});
    spatter(track, -23, 0.02f, 0.3f);
}

// The edge dragged along stone.
void scrape(Track& track) {
    track.sustain(Noise{.db = 0, .hz = {3400}, .q = 4, .wobble = {170, 0.8f, 0.08f}});
    track.sustain(Noise{.db = -5, .hz = {760}, .q = 1.5f, .wobble = {43, 0.7f}});
    track.add(Scatter{.db = 2,
                      .seconds = track.loop_seconds(),
                      .count = 70,
                      .hz = {2600, 7500},
                      .decay = 0.008f,
                      .body = slab,
                      .click = 1.5f});
    track.drive(4);
}

}  // namespace swathe::forge::sound
