#pragma once

#include "forge/music/patch.hpp"

// The sounds of the synthesisers.
namespace swathe::forge::music::patches {

// Sawtooths a little apart in pitch, spread from ear to ear.
inline constexpr Patch strings{
    .db = -29,
    .oscillators = {{{-0.13f, 1, -1}, {0.11f, 1, 1}, {0.04f, 0.8f, -0.6f}, {-0.05f, 0.8f, 0.6f}}},
    .filter = {.hz = 2400, .q = 0.9f, .when_calm = 1.3f},
    .contour = {.attack = 0.16f, .release = 0.2f},
    .voices = 8,
    .pump = 0.7f,
    .hall = 0.5f};

// Hollow, with an octave above: nearly voices.
inline constexpr Patch choir{.db = -31.5f,
                             .oscillators = {{{-0.09f, 1, -0.9f, 0.8f},
                                              {0.08f, 1, 0.9f, 0.8f},
                                              {12.06f, 0.7f, -0.6f},
                                              {11.93f, 0.7f, 0.6f}}},
                             .filter = {.hz = 1500, .q = 2.2f, .when_calm = 0.8f},
                             .contour = {.attack = 0.3f, .release = 0.3f},
                             .voices = 8,
                             .vibrato = 0.06f,
                             .pump = 0.55f,
                             .hall = 0.8f};

inline constexpr Patch pluck{
    .db = -18,
    .oscillators = {{{-0.07f, 1, -0.9f}, {0.07f, 1, 0.9f}, {0, 0.6f, 0, 1}, {12, 0.3f}}},
    .filter = {.hz = 1100, .pluck = 2.6f, .seconds = 0.07f, .q = 2.6f, .when_calm = 1.4f},
    .contour = {.attack = 0.001f, .decay = 0.11f, .sustain = 0, .release = 0.035f},
    .voices = 3,
    .pump = 0.45f,
    .echo = 0.5f,
    .hall = 0.15f};

// Square waves, short and bright.
inline constexpr Patch spark{
    .db = -21.5f,
    .oscillators =
        {{{-0.05f, 1, -0.9f, 1}, {0.05f, 1, 0.9f, 1}, {12.04f, 0.5f, -0.4f}, {11.96f, 0.5f, 0.4f}}},
    .filter = {.hz = 1700, .pluck = 2, .seconds = 0.05f, .q = 1.8f, .when_calm = 1.4f},
    .contour = {.attack = 0.001f, .decay = 0.09f, .sustain = 0, .release = 0.03f},
    .voices = 3,
    .pump = 0.35f,
    .echo = 0.55f,
    .hall = 0.2f};

// In every bass one oscillator alone has the lowest octave, so that the weight neither beats nor wanders. The
// others are an octave up, where small loudspeakers can play them.
inline constexpr Patch piston{
    .db = -13,
    .oscillators = {{{0, 1, 0, 0.4f}, {12.08f, 0.5f, -0.7f}, {11.92f, 0.5f, 0.7f}, {19.02f, 0.15f}}},
    .filter = {.hz = 850, .pluck = 2.6f, .seconds = 0.06f, .q = 2.2f, .when_calm = 1.6f},
    .contour = {.decay = 0.15f, .sustain = 0.6f, .release = 0.014f},
    .drive = 1.2f,
    .pump = 0.65f};

inline constexpr Patch growl{
    .db = -14,
    .oscillators = {{{0, 1, 0, 0.6f}, {12.2f, 0.7f, -0.8f}, {11.8f, 0.7f, 0.8f}, {19.1f, 0.4f, 0, 1}}},
    .filter = {.hz = 1100, .pluck = 2, .seconds = 0.14f, .q = 3.2f, .when_calm = 1.8f},
    .contour = {.attack = 0.003f, .decay = 0.3f, .sustain = 0.75f, .release = 0.018f},
    .drive = 2.2f,
    .pump = 0.65f};

inline constexpr Patch undertow{
    .db = -22,
    .oscillators = {{{0, 1, 0, 0.5f}, {12.1f, 0.45f, -0.7f}, {11.9f, 0.45f, 0.7f}, {19.02f, 0.1f}}},
    .filter = {.hz = 700, .pluck = 0.8f, .seconds = 0.4f, .q = 1, .when_calm = 0.8f},
    .contour = {.attack = 0.03f, .release = 0.12f},
    .voices = 2};

inline constexpr Patch glass{
    .db = -17,
    .oscillators = {{{0, 1, 0, 1}, {12.03f, 0.5f, -0.7f, 1}, {11.97f, 0.5f, 0.7f, 1}, {24, 0.12f, 0, 1}}},
    .filter = {.hz = 1000, .pluck = 2, .seconds = 0.12f, .when_calm = 0.3f},
    .contour = {.attack = 0.002f, .decay = 0.5f, .sustain = 0, .release = 0.16f},
    .voices = 6,
    .pump = 0.2f,
    .echo = 0.45f,
    .hall = 0.6f};

inline constexpr Patch razor{
    .db = -18.5f,
    .oscillators = {{{-0.11f, 0.8f, -0.8f}, {0.11f, 0.8f, 0.8f}, {0, 0.9f}, {-12, 0.6f, 0, 0.7f}}},
    .filter = {.hz = 2400, .pluck = 1.1f, .seconds = 0.16f, .q = 1.5f, .when_calm = 1},
    .contour = {.attack = 0.005f, .decay = 0.3f, .sustain = 0.75f, .release = 0.05f},
    .glide = 0.014f,
    .vibrato = 0.2f,
    .drive = 0.5f,
    .pump = 0.3f,
    .echo = 0.4f,
    .hall = 0.35f};

// Its filter opens after the note has begun, as a horn's tone does.
inline constexpr Patch horn{
    .db = -18.5f,
    .oscillators = {{{-0.08f, 0.9f, -0.7f}, {0.08f, 0.9f, 0.7f}, {0, 0.7f}, {-12.03f, 0.7f}}},
    .filter = {.hz = 2800, .pluck = -2, .seconds = 0.06f, .q = 1.2f, .when_calm = 1},
    .contour = {.attack = 0.018f, .decay = 0.6f, .sustain = 0.8f, .release = 0.08f},
    .glide = 0.02f,
    .vibrato = 0.14f,
    .drive = 0.9f,
    .pump = 0.25f,
    .echo = 0.25f,
    .hall = 0.6f};

inline constexpr Patch whistle{
    .db = -20.5f,
    .oscillators = {{{0, 1, 0, 1}, {-0.09f, 0.6f, -0.8f, 0.4f}, {0.09f, 0.6f, 0.8f, 0.4f}, {-12, 0.4f}}},
    .filter = {.hz = 2300, .pluck = 0.8f, .seconds = 0.1f, .q = 1.2f, .when_calm = 1},
    .contour = {.attack = 0.004f, .decay = 0.25f, .sustain = 0.7f, .release = 0.04f},
    .glide = 0.01f,
    .vibrato = 0.22f,
    .pump = 0.25f,
    .echo = 0.45f,
    .hall = 0.3f};

}  // namespace swathe::forge::music::patches
