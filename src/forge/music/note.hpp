#pragma once

#include <cstddef>
#include <cstdint>

namespace swathe::forge::music {

// Time is counted in steps, which are sixteenth notes.
inline constexpr int steps_in_a_beat = 4;
inline constexpr int steps_in_a_bar = 16;
inline constexpr int bars_in_a_section = 8;
inline constexpr int steps_in_a_section = bars_in_a_section * steps_in_a_bar;

// Every part but the last is a synthesiser.
enum class Part : std::uint8_t { pad, arpeggio, bass, bell, lead, drums };
inline constexpr std::size_t synth_count = static_cast<std::size_t>(Part::drums);

enum class Drum : std::uint8_t {
    kick,
    snare,
    hat,
    open_hat,
    tick,
    high_tom,
    low_tom,
    crash,
    swell,
    boom,
    heart
};
inline constexpr std::size_t drum_count = static_cast<std::size_t>(Drum::heart) + 1;

struct Note {
    Part part = Part::pad;
    int pitch = 0;  // as MIDI counts, with middle C at 60; for the drums, a Drum
    int steps = 0;
    float force = 1.0f;
};

}  // namespace swathe::forge::music
