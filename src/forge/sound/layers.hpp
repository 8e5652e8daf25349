#pragma once

#include <array>
#include <cstdint>

// What a sound is described with. Times are in seconds, and levels in decibels against the other layers.
namespace swathe::forge::sound {

struct Envelope {
    float at = 0.0f;  // from the start of the sound
    float attack = 0.0f;
    float hold = 0.0f;
    float decay = 0.0f;  // to fall by 60 dB
};

// A frequency in Hz, which may slide to another, evenly in pitch, and stay there.
struct Glide {
    float from;
    float to = from;
    float seconds = 1.0f;
};

// A few a second make gusts and throbs; some tens make a rasp.
struct Wobble {
    float hz = 0.0f;
    float level = 0.0f;  // the share lost in each trough, 0 to 1
    float pitch = 0.0f;  // the share by which the frequency swings each way
};

enum class Filter : std::uint8_t { band_pass, low_pass };

// Filtered noise: blasts, air, scrapes and tails. Its level does not depend on the filter.
struct Noise {
    float db = 0.0f;
    Envelope shape;
    Glide hz;
    float q = 0.7f;  // higher is narrower, and whistles from about 8
    Filter filter = Filter::band_pass;
    Wobble wobble;
    bool wide = false;  // different in each ear
};

// Frequency modulation, after Chowning. A whole ratio gives brass and motors; any other gives clangs.
struct Overtones {
    float ratio = 1.0f;  // of the modulator's frequency to the tone's
    float depth = 0.0f;  // radians; it fades with the tone, as the brightness of a real one does
};

// A sine wave: thumps, servos, alarms and notes.
struct Tone {
    float db = 0.0f;
    Envelope shape;
    Glide hz;
    Overtones overtones;
    Wobble wobble;
    float pan = 0.0f;  // -1 (left) to 1 (right)
};

// The ways in which a struck object vibrates.
inline constexpr int mode_count = 8;
struct Body {
    std::array<float, mode_count> ratios;  // of each mode's frequency to the lowest
    float tilt;                            // a mode's amplitude is its ratio to the power of -tilt
    float damping;                         // and its decay time, its ratio to the power of -damping
};

// A free bar's modes, each split in two so that they beat as those of an imperfect one do.
inline constexpr Body bar{{1.0f, 1.013f, 2.756f, 2.79f, 5.404f, 5.46f, 8.933f, 9.05f}, 0.5f, 0.6f};
// Close, unrelated modes have no pitch: a clank.
inline constexpr Body plate{{1.0f, 1.47f, 1.83f, 2.39f, 2.98f, 3.61f, 4.52f, 5.87f}, 0.15f, 0.45f};
// Stone and solid castings lose their upper modes at once: a knock.
inline constexpr Body slab{{1.0f, 1.31f, 1.72f, 2.21f, 2.87f, 3.64f, 4.71f, 6.13f}, 0.6f, 0.9f};
// Nearly harmonic, for notes.
inline constexpr Body chime{{1.0f, 2.0f, 2.007f, 3.01f, 4.03f, 4.05f, 5.07f, 6.12f}, 1.3f, 0.8f};

// A struck object, as a bank of modal resonators and the click of the contact.
struct Ring {
    float db = 0.0f;
    float at = 0.0f;
    float hz;     // of the lowest mode
    float decay;  // for the lowest mode to fall by 60 dB
    Body body = plate;
    float click = 0.5f;  // amplitude of the contact, against that of the modes
    float pan = 0.0f;
};

struct Range {
    float low, high;
};

// Many small Rings at random: debris, sparks, rattles and feet.
struct Scatter {
    float db = 0.0f;  // of the loudest
    float at = 0.0f;
    float seconds;
    int count;
    Range hz;
    float decay;  // of a grain of middling pitch; higher ones are shorter
    Body body = plate;
    float click = 0.5f;
    float fade = 0.0f;  // dB lost from first to last; grains that fade also thin out, as debris does
};

}  // namespace swathe::forge::sound
