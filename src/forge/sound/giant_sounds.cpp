// The giant is a ship: a foghorn, girders under strain, and the lowest voice of all.

#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {
namespace {

// Two reeds a little apart. Their overtones carry it on loudspeakers that have no bass.
void add_foghorn(Track& track, const Envelope& shape, const Glide& hz) {
    for (const float reed : {1.0f, 1.012f})
        track.add(Tone{.db = -5,
                       .shape = shape,
                       .hz = {reed * hz.from, reed * hz.to, hz.seconds},
                       .overtones = {1, 2.6f}});
}

void add_groan(Track& track, float db, const Envelope& shape, const Glide& hz) {
    track.add(Tone{.db = db,
                   .shape = shape,
                   .hz = hz,
                   .overtones = {1.41f, 2.5f},
                   .wobble = {track.between(19, 26), 0.7f, 0.03f}});
}

void add_tonnage(Track& track, float db, float at) {
    track.add(Tone{.db = db - 2, .shape = {at, 0.003f, 0.04f, 0.5f}, .hz = {110, 36, 0.1f}});
    track.add(Ring{.db = db, .at = at, .hz = 105, .decay = 0.7f, .click = 1});
    track.add(Noise{.db = db - 3, .shape = {at, 0.003f, 0.03f, 0.6f}, .hz = {900, 150, 0.2f}});
}

void add_rubble(Track& track, float at, float seconds, int count) {
    track.add(Scatter{.db = -10,
                      .at = at,
                      .seconds = seconds,
                      .count = count,
                      .hz = {350, 2400},
                      .decay = 0.06f,
                      .fade = 18});
}

}  // namespace

// The floor gives, and it calls twice, a tritone apart.
void giant_arrival(Track& track) {
    add_tonnage(track, 2, 0);
    add_foghorn(track, {0.3f, 0.2f, 0.6f, 0.4f}, {92, 104, 0.25f});
    add_foghorn(track, {1.25f, 0.15f, 0.9f, 1.1f}, {82, 73.4f, 0.3f});
    add_groan(track, -16, {0.1f, 0.8f, 0.6f, 1.2f}, {520, 240, 2});
    track.drive(7);
    add_rubble(track, 0.1f, 1.4f, 24);
}

// Heel, toe, and the leg's rams letting out their breath.
void giant_step(Track& track) {
    add_tonnage(track, 0, 0);
    track.add(Ring{
        .db = -3, .at = track.between(0.07f, 0.11f), .hz = 190, .decay = 0.25f, .body = slab, .click = 1});
    track.drive(9);
    track.add(Noise{.db = -24, .shape = {0.2f, 0.08f, 0.05f, 0.4f}, .hz = {3400, 1600, 0.4f}, .q = 1.5f});
    add_rubble(track, 0.1f, 0.35f, 6);
}

void giant_wind_up(Track& track) {
    constexpr float seconds = giant_wind_up_seconds;
    track.add(Ring{.db = -2, .hz = 130, .decay = 0.5f, .click = 1});
    add_foghorn(track, {0, 0.12f, seconds - 0.16f, 0.14f}, {52, 78, seconds});
    add_groan(track, -19, {0, seconds - 0.04f, 0, 0.12f}, {380, 900, seconds});
    track.drive(3);
}

// A cable parts under load, and the girder behind it complains.
void giant_wound(Track& track) {
    track.add(Ring{.db = 1, .hz = 260, .decay = 0.7f, .body = bar, .click = 1.2f});
    track.add(Tone{.db = -4, .shape = {.hold = 0.01f, .decay = 0.2f}, .hz = {2600, 300, 0.1f}});
    add_groan(track, -5, {0.05f, 0.1f, 0.2f, 0.6f}, {330, 170, 0.7f});
    track.drive(7);
    track.add(Noise{.db = -17,
                    .shape = {0.02f, 0.02f, 0.15f, 0.6f},
                    .hz = {6000, 3000, 0.6f},
                    .q = 1.4f,
                    .wobble = {48, 0.8f}});
}

// Rivets go one after another, the limb tears away, and the giant bellows.
void giant_sever(Track& track) {
    add_tonnage(track, -2, 0);
    track.add(Scatter{.db = 6,
                      .seconds = 0.4f,
                      .count = 10,
                      .hz = {400, 1400},
                      .decay = 0.14f,
                      .body = bar,
                      .click = 1,
                      .fade = 5});
    add_groan(track, -5, {0.03f, 0.1f, 0.3f, 0.7f}, {1100, 260, 0.8f});
    add_foghorn(track, {0.3f, 0.15f, 0.45f, 0.8f}, {147, 98, 1});
    track.drive(8);
    add_rubble(track, 0.4f, 1.1f, 18);
}

// The horn runs out of breath as it topples: knees, and then all the rest.
void giant_fall(Track& track) {
    const float down = track.between(1.4f, 1.55f);
    add_tonnage(track, -4, 0);
    add_foghorn(track, {0.05f, 0.1f, 0.7f, 1.2f}, {131, 44, 1.6f});
    add_groan(track, -10, {0.1f, 0.9f, 0.3f, 0.4f}, {700, 190, down});
    add_tonnage(track, -1, 0.55f * down);
    add_tonnage(track, 7, down);
    track.add(
        Noise{.db = 0, .shape = {down, 0.02f, 0.15f, 1.8f}, .hz = {1200, 120, 0.8f}, .wobble = {13, 0.4f}});
    track.drive(11);
    add_rubble(track, down + 0.1f, 1.6f, 40);
}

}  // namespace swathe::forge::sound
