#pragma once

namespace swathe::audio {

// How a place answers a sound. These are of a wide yard under an open sky, for when there is no level.
struct Acoustics {
    float decay = 1.9f;          // s to fall by 60 dB
    float treble_decay = 0.55f;  // as a share of that
    float delay = 0.06f;         // s until the first echoes
    float echoes = 0.35f;        // their gain
    float tail = 1.0f;           // the gain of what follows them
    float diffusion = 0.75f;     // 0 for separate echoes, 1 for a wash

    bool operator==(const Acoustics&) const = default;
};

}  // namespace swathe::audio
