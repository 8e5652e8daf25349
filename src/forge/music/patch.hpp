#pragma once

#include <array>

// What a synthesiser's sound is described with. Times are in seconds.
namespace swathe::forge::music {

struct Oscillator {
    float semitones = 0.0f;  // from the note
    float level = 1.0f;
    float pan = 0.0f;     // -1 (left) to 1 (right)
    float square = 0.0f;  // 0 for a sawtooth, 1 for a square wave
};

// A resonant low-pass of four poles, which follows the note's pitch part of the way.
struct Sweep {
    float hz;              // at middle C and full intensity, once the pluck has died
    float pluck = 0.0f;    // octaves higher at the start of a note
    float seconds = 0.1f;  // in which that falls to about a third
    float q = 0.8f;
    float when_calm = 1.5f;  // octaves lower at no intensity
};

// Its times are those in which it goes about two thirds of the way.
struct Contour {
    float attack = 0.002f;
    float decay = 0.2f;
    float sustain = 1.0f;  // the level to which it decays
    float release = 0.02f;
};

struct Patch {
    float db;
    std::array<Oscillator, 4> oscillators;
    Sweep filter;
    Contour contour;
    int voices = 1;
    float glide = 0.0f;              // from a note that is still sounding
    float vibrato = 0.0f;            // semitones, on a long note
    float drive = 0.0f;              // how hard it is pushed into saturation
    float pump = 0.0f;               // the share lost on each kick
    float echo = 0.0f, hall = 0.0f;  // gains into each
};

}  // namespace swathe::forge::music
