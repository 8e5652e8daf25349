#include "forge/sound/recipes.hpp"

// These come over any of the music's chords, and in major as well as minor, so they keep to D, A and E.
namespace swathe::forge::sound {
namespace {

void blip(Track& track, float db, float at, float hz, float decay, float pan = 0.0f) {
    track.add(
        Tone{.db = db, .shape = {at, 0.002f, 0, decay}, .hz = {hz}, .overtones = {2, 0.9f}, .pan = pan});
    track.add(Ring{.db = db - 9,
                   .at = at,
                   .hz = 2 * hz,
                   .decay = 0.5f * decay,
                   .body = chime,
                   .click = 0.5f,
                   .pan = -pan});
}

void shimmer(Track& track, float db, float seconds) {
    track.add(Noise{.db = db,
                    .shape = {.attack = seconds, .decay = 2.5f * seconds},
                    .hz = {1500, 9000, 1.5f * seconds},
                    .q = 3,
                    .wide = true});
}

}  // namespace

void menu_move(Track& track) {
    blip(track, 0, 0, 1174.7f, 0.07f);
}

// A detent.
void menu_adjust(Track& track) {
    blip(track, 0, 0, 1760, 0.035f);
    track.add(Ring{.db = -4, .hz = 880, .decay = 0.025f, .body = slab});
}

// Up a fourth, to the key note.
void menu_accept(Track& track) {
    blip(track, -3, 0, 880, 0.09f, -0.2f);
    blip(track, 0, 0.05f, 1174.7f, 0.28f, 0.2f);
}

// Down a fifth.
void menu_back(Track& track) {
    blip(track, -2, 0, 880, 0.08f, 0.2f);
    blip(track, 0, 0.05f, 587.3f, 0.18f, -0.2f);
}

// Two low buzzes.
void menu_refuse(Track& track) {
    for (const float at : {0.0f, 0.09f})
        track.add(Tone{.shape = {at, 0.003f, 0.04f, 0.06f}, .hz = {146.8f}, .overtones = {2, 3.5f}});
}

// A switch is thrown, and the suit comes to life.
void menu_start(Track& track) {
    track.add(Tone{
        .db = 0, .shape = {.hold = 0.02f, .decay = 0.5f}, .hz = {180, 73.4f, 0.06f}, .overtones = {1, 1}});
    track.add(Ring{.db = -4, .hz = 440, .decay = 0.1f, .click = 1});
    blip(track, -5, 0.02f, 587.3f, 0.3f, -0.4f);
    blip(track, -5, 0.08f, 880, 0.4f, 0.4f);
    blip(track, -3, 0.14f, 1174.7f, 0.8f);
    shimmer(track, -19, 0.16f);
}

// The music's motif, quick and high, with its third left open.
void new_best(Track& track) {
    blip(track, -3, 0, 1174.7f, 0.3f, -0.3f);
    blip(track, -3, 0.12f, 880, 0.3f, 0.3f);
    blip(track, -3, 0.24f, 1174.7f, 0.3f, -0.3f);
    blip(track, 0, 0.32f, 1760, 1.3f, 0.3f);
    blip(track, -5, 0.32f, 587.3f, 1.3f);
    blip(track, -9, 0.44f, 2349.3f, 1.1f, -0.5f);
    shimmer(track, -21, 0.35f);
}

// Three cards are dealt, from left to right.
void upgrades_offered(Track& track) {
    float pan = -0.6f;
    float at = 0.0f;
    for (const float hz : {587.3f, 880.0f, 1318.5f}) {
        track.add(
            Noise{.db = -9, .shape = {at, 0.03f, 0, 0.06f}, .hz = {1800, 5000, 0.05f}, .q = 2, .wide = true});
        blip(track, 0, at + 0.035f, hz, 0.5f, pan);
        pan += 0.6f;
        at += 0.09f;
    }
}

// It is clamped to the suit, and charges.
void upgrade_taken(Track& track) {
    track.add(Ring{.db = -1, .hz = 293.7f, .decay = 0.16f, .click = 1});
    track.add(Tone{.db = 0, .shape = {.hold = 0.02f, .decay = 0.35f}, .hz = {200, 73.4f, 0.05f}});
    track.drive(4);
    track.add(Tone{.db = -9,
                   .shape = {0.03f, 0.16f, 0.04f, 0.5f},
                   .hz = {146.8f, 587.3f, 0.18f},
                   .overtones = {1, 2.5f}});
    blip(track, -4, 0.22f, 1174.7f, 0.8f, -0.4f);
    blip(track, -6, 0.22f, 1760, 0.9f, 0.4f);
    shimmer(track, -19, 0.2f);
}

}  // namespace swathe::forge::sound
