#pragma once

#include <array>
#include <cmath>

#include "core/math.hpp"
#include "forge/sound/synth.hpp"
#include "forge/sounds.hpp"

namespace swathe::forge::music {

// Sound is made a block at a time, and envelopes and filters are set once in each. Every tempo's step is a
// whole number of blocks, so nothing can drift.
inline constexpr std::size_t block_frames = 40;
inline constexpr float block_seconds = static_cast<float>(block_frames) / sound_sample_rate;

struct Block {
    std::array<float, block_frames> left{}, right{};

    // The gain slides from one value to the other, since a jump would click.
    void add(const Block& other, float from, float to) {
        const float slope = (to - from) / block_frames;
        for (int i = 0; i < static_cast<int>(block_frames); ++i) {
            const float gain = from + slope * static_cast<float>(i);
            left[i] += gain * other.left[i];
            right[i] += gain * other.right[i];
        }
    }
    void add(const Block& other, float gain) { add(other, gain, gain); }
};

// The share of the way to go in each block, so as to go about two thirds of it in that time.
[[nodiscard]] constexpr float rate_for(float seconds) {
    return block_seconds / (seconds + block_seconds);
}

// A state-variable low-pass of two poles in its trapezoidal form, which stays stable however it is swept.
struct LowPassTuning {
    float a, b, c;

    LowPassTuning(float hz, float q) {
        const float g = std::tan(pi * std::min(hz, sound::highest_hz) / sound_sample_rate);
        a = 1.0f / (1.0f + g * (g + 1.0f / q));
        b = g * a;
        c = g * b;
    }
};

template <class Sample>
struct LowPass {
    Sample band{}, low{};

    Sample pass(Sample input, const LowPassTuning& tuning) {
        const Sample error = input - low;
        const Sample output = low + tuning.b * band + tuning.c * error;
        band = (2.0f * tuning.a - 1.0f) * band + 2.0f * tuning.b * error;
        low = 2.0f * output - low;
        return output;
    }
};

}  // namespace swathe::forge::music
