#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {
namespace {

// Two voices a little apart in pitch, one toward each ear, sound much larger than one.
void add_chorus(Track& track, Tone tone) {
    const Glide hz = tone.hz;
    for (const float side : {-1.0f, 1.0f}) {
        const float detune = 1.0f + side * track.between(0.002f, 0.006f);
        tone.hz = {hz.from * detune, hz.to * detune, hz.seconds};
        tone.pan = 0.7f * side;
        track.add(tone);
    }
}

// Many tonnes meeting many more. Small loudspeakers cannot play the boom, so the clang must carry it.
void slam(Track& track, float db, float at, float decay) {
    track.add(Tone{.db = db - 3, .shape = {at, 0, 0.04f, 0.7f * decay}, .hz = {105, 44, 0.14f}});
    track.add(
        Noise{.db = db - 2, .shape = {at, 0, 0.01f, 0.7f * decay}, .hz = {1300, 140, 0.25f}, .wide = true});
    track.add(Ring{.db = db - 1, .at = at, .hz = 92, .decay = 1.2f * decay, .click = 0.8f, .pan = -0.3f});
    track.add(Ring{.db = db - 2, .at = at, .hz = 241, .decay = decay, .click = 0.8f, .pan = 0.3f});
}

// A motor, its gears and the chain that they pull, over stone grinding on stone.
void machinery(Track& track, float motor_hz, int links) {
    const float seconds = track.loop_seconds();
    track.sustain(Noise{.db = -7, .hz = {90}, .q = 1.5f, .wide = true});
    track.sustain(
        Tone{.db = -7, .hz = {motor_hz}, .overtones = {1, 3.5f}, .wobble = {6, 0.35f}, .pan = -0.3f});
    track.sustain(
        Tone{.db = -11, .hz = {1.52f * motor_hz}, .overtones = {1, 3}, .wobble = {2.5f, 0.4f}, .pan = 0.3f});
    track.sustain(
        Tone{.db = -20, .hz = {11 * motor_hz}, .overtones = {0.5f, 1.2f}, .wobble = {1.5f, 0.4f, 0.01f}});
    track.sustain(Noise{.db = -14, .hz = {520}, .q = 1.5f, .wobble = {19, 0.6f}, .wide = true});
    track.add(
        Scatter{.db = -9, .seconds = seconds, .count = 70, .hz = {300, 1600}, .decay = 0.03f, .body = slab});
    for (int link = 0; link < links; ++link) {
        const bool left = link % 2 == 0;
        track.add(Ring{.db = left ? 2.0f : -2.0f,
                       .at = seconds * (static_cast<float>(link) + 0.5f) / static_cast<float>(links),
                       .hz = track.between(3.5f, 4.2f) * motor_hz,
                       .decay = 0.35f,
                       .pan = left ? -0.5f : 0.5f});
    }
}

}  // namespace

// A drum and a war horn on D and A, soured at the end by a B flat.
void wave_start(Track& track) {
    slam(track, 0, 0, 1.2f);
    const Envelope blast{0.04f, 0.14f, 0.95f, 1.3f};
    add_chorus(track, {.db = -8, .shape = blast, .hz = {66, 73.4f, 0.16f}, .overtones = {1, 6}});
    add_chorus(track, {.db = -11, .shape = blast, .hz = {99, 110, 0.2f}, .overtones = {1, 8}});
    add_chorus(
        track,
        {.db = -11, .shape = {0.5f, 0.2f, 0.45f, 1.3f}, .hz = {110, 116.5f, 0.2f}, .overtones = {1, 8}});
    track.add(
        Noise{.db = -21, .shape = blast, .hz = {700, 1300, 1}, .q = 2, .wobble = {37, 0.5f}, .wide = true});
    track.drive(3);
}

// The horn's chord, resolved and climbing. It has no third, so it suits whatever chord the music is on.
void wave_cleared(Track& track) {
    track.add(Tone{.db = -4, .shape = {.hold = 0.02f, .decay = 0.7f}, .hz = {120, 49, 0.1f}});
    float at = 0.0f;
    for (const float hz : {293.7f, 440.0f, 587.3f, 880.0f, 1174.7f}) {
        track.add(Ring{.db = -2,
                       .at = at,
                       .hz = 2 * hz,
                       .decay = 1.5f,
                       .body = chime,
                       .click = 0.1f,
                       .pan = track.between(-0.6f, 0.6f)});
        add_chorus(track,
                   {.db = -17, .shape = {at, 0.15f, 0.35f, 1.7f}, .hz = {0.5f * hz}, .overtones = {1, 1.6f}});
        at += 0.095f;
    }
    track.add(Noise{
        .db = -28, .shape = {.attack = 0.4f, .decay = 1.3f}, .hz = {2000, 9000, 0.8f}, .q = 2, .wide = true});
}

// Two great bolts are drawn, and the pressure escapes.
void blocks_unlock(Track& track) {
    slam(track, -5, 0, 0.5f);
    slam(track, 0, track.between(0.15f, 0.2f), 1.1f);
    track.drive(4);
    track.add(Ring{.db = -10, .hz = 540, .decay = 0.6f, .body = bar, .click = 1});
    track.add(Noise{
        .db = -21, .shape = {0.22f, 0.06f, 0.2f, 1}, .hz = {5200, 2200, 0.8f}, .q = 1.5f, .wide = true});
}

// Going down, the load runs away and the brakes hiss.
void blocks_sinking(Track& track) {
    machinery(track, 41, 14);
    track.sustain(Noise{.db = -25, .hz = {3400}, .q = 2, .wobble = {1, 0.5f, 0.1f}, .wide = true});
    track.drive(2);
}

// Going up, the motor strains.
void blocks_rising(Track& track) {
    machinery(track, 52, 10);
    track.sustain(Tone{.db = -17, .hz = {208}, .overtones = {1.5f, 2}, .wobble = {5, 0.5f, 0.012f}});
    track.drive(3);
}

void blocks_settled(Track& track) {
    slam(track, 0, 0, 1.9f);
    slam(track, -9, track.between(0.1f, 0.14f), 0.6f);
    track.drive(6);
    // Locks shoot home across the arena, and grit trickles down.
    track.add(Scatter{
        .db = -9, .at = 0.25f, .seconds = 0.6f, .count = 7, .hz = {220, 620}, .decay = 0.3f, .fade = 12});
    track.add(Scatter{.db = -21,
                      .at = 0.1f,
                      .seconds = 1.2f,
                      .count = 36,
                      .hz = {1200, 4000},
                      .decay = 0.02f,
                      .body = slab,
                      .fade = 18});
    track.add(Noise{
        .db = -28, .shape = {0.35f, 0.15f, 0.1f, 1.2f}, .hz = {4200, 1800, 1}, .q = 1.5f, .wide = true});
}

// Bands of air that gust at different rates, so that the loop has no landmark.
void wind(Track& track) {
    track.sustain(Noise{.db = -1, .hz = {150}, .q = 1.4f, .wobble = {0.25f, 0.4f, 0.2f}, .wide = true});
    track.sustain(Noise{.db = -3, .hz = {440}, .q = 4, .wobble = {0.125f, 0.6f, 0.25f}, .wide = true});
    track.sustain(Noise{.db = -15, .hz = {950}, .q = 14, .wobble = {0.375f, 0.8f, 0.08f}, .wide = true});
}

}  // namespace swathe::forge::sound
