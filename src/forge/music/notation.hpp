#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "forge/music/note.hpp"

// Reads the three kinds of text in which the score is written. A mistake in one throws std::logic_error.
namespace swathe::forge::music {

struct Chord {
    int root = 0;   // semitones above C
    int third = 4;  // semitones above the root; 5 if it is suspended

    // Its notes in rising order, counting from the first at or above `lowest`.
    [[nodiscard]] int note(int index, int lowest) const;
    // The pitch of its root, at or just above `lowest`.
    [[nodiscard]] int root_from(int lowest) const { return lowest + (root + 120 - lowest) % 12; }
};

// One for each bar: "Dm Bb Asus ...".
[[nodiscard]] std::array<Chord, bars_in_a_section> read_chords(std::string_view text);

// What starts on a step. Nothing does if it has no length.
struct Onset {
    int value = 0;
    int steps = 0;
};
using Line = std::vector<Onset>;  // one for each step

// Pitches and their lengths in steps, with rests and bar lines: "D5:6 .:2 Bb4:8 | ...".
[[nodiscard]] Line read_melody(std::string_view text);

// A letter a step, in whole bars: a digit starts that note of the chord, '-' holds it, and '.' is a rest.
[[nodiscard]] Line read_figure(std::string_view text);

}  // namespace swathe::forge::music
