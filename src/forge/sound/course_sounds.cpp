#include "forge/sound/recipes.hpp"

// The notes are in D, as the music is. At the finish both turn to the major.
namespace swathe::forge::sound {
namespace {

void bell(Track& track, float db, float at, float hz, float decay) {
    track.add(Ring{.db = db,
                   .at = at,
                   .hz = hz,
                   .decay = decay,
                   .body = chime,
                   .click = 0.1f,
                   .pan = track.between(-0.5f, 0.5f)});
}

void trumpet(Track& track, const Envelope& shape, float hz, float pan) {
    const float tuned = hz * track.between(0.997f, 1.003f);
    track.add(
        Tone{.db = -9, .shape = shape, .hz = {0.97f * tuned, tuned, 0.03f}, .overtones = {1, 3}, .pan = pan});
}

}  // namespace

// A piston's thump, and a coil that sings upward.
void jump_pad(Track& track) {
    track.add(Tone{.db = 0, .shape = {.hold = 0.02f, .decay = 0.25f}, .hz = {130, 55, 0.05f}});
    track.add(Ring{.db = -2, .hz = 190, .decay = 0.3f, .body = bar, .click = 1});
    track.drive(5);
    track.add(Tone{.db = -8,
                   .shape = {0, 0.02f, 0.14f, 0.55f},
                   .hz = {147, 880, 0.36f},
                   .overtones = {1, 2},
                   .wobble = {24, 0.35f, 0.03f}});
    track.add(
        Noise{.db = -9, .shape = {0, 0.08f, 0.08f, 0.6f}, .hz = {400, 4200, 0.45f}, .q = 2, .wide = true});
}

// The suit is drawn together out of static, and locks.
void respawn(Track& track) {
    constexpr float whole = 0.2f;  // s
    track.add(Noise{.db = -7,
                    .shape = {0, whole, 0, 0.1f},
                    .hz = {7000, 800, whole},
                    .q = 3,
                    .wobble = {45, 0.7f},
                    .wide = true});
    track.add(Tone{
        .db = -13, .shape = {0, whole, 0.05f, 0.5f}, .hz = {73.4f, 293.7f, whole}, .overtones = {2, 1.5f}});
    track.add(Tone{.db = -5, .shape = {whole, 0.003f, 0, 0.25f}, .hz = {140, 73, 0.05f}});
    bell(track, -2, whole, 587.3f, 0.7f);
}

// Two bright notes, a fifth apart.
void checkpoint(Track& track) {
    bell(track, -2, 0, 1174.7f, 0.35f);
    bell(track, 0, track.between(0.08f, 0.095f), 1760, 0.7f);
    track.add(Tone{.db = -14, .shape = {0.08f, 0.02f, 0.03f, 0.5f}, .hz = {440}, .overtones = {2, 0.8f}});
}

// A bugle call up the chord of D, which lands on the whole chord with a drum and bells.
void finish(Track& track) {
    float at = 0.0f;
    for (const float hz : {293.7f, 370.0f, 440.0f}) {
        trumpet(track, {at, 0.012f, 0.06f, 0.2f}, hz, 0);
        at += 0.13f;
    }
    const Envelope held{at, 0.025f, 0.45f, 1.2f};
    trumpet(track, held, 587.3f, 0);
    trumpet(track, held, 440, -0.7f);
    trumpet(track, held, 370, 0.7f);
    trumpet(track, held, 146.8f, 0);
    track.add(Tone{.db = -3, .shape = {at, 0, 0.02f, 0.6f}, .hz = {120, 49, 0.1f}});
    track.add(Noise{.db = -21, .shape = {at, 0.005f, 0, 1.3f}, .hz = {6500}, .wide = true});
    for (const float hz : {1174.7f, 1480.0f, 1760.0f, 2349.3f}) {
        bell(track, -5, at, hz, 1.1f);
        at += 0.08f;
    }
}

}  // namespace swathe::forge::sound
