#pragma once

#include <span>

#include "forge/music/direction.hpp"
#include "forge/music/note.hpp"
#include "forge/music/patch.hpp"
#include "forge/sounds.hpp"

// The music as it is written, all in D minor. notation.hpp says how to read it.
namespace swathe::forge::music {

// A letter a step, in whole bars: 'X' is a hit, 'x' a light one, and '?' a light one now and then.
struct Beat {
    std::string_view kick, snare;
    std::string_view hats;        // 'o' is open
    std::string_view percussion;  // 'h' and 'l' are the toms, and the rest are ticks
};

// Eight bars.
struct Section {
    std::string_view chords;
    std::string_view melody;  // may be empty
    std::string_view bass;
    Beat beat;  // may be empty
};

struct Piece {
    std::string_view name;
    int tempo;              // beats a minute
    std::string_view form;  // the order of the sections, of which 'A' is the first. It goes round for ever
    std::span<const Section> sections;
    std::span<const std::string_view> arpeggios;  // each section in turn takes the next
    std::array<const Patch*, synth_count> patches;

    [[nodiscard]] int frames_in_a_step() const { return 60 * sound_sample_rate / (tempo * steps_in_a_beat); }
    [[nodiscard]] bool has_drums() const { return !sections.front().beat.kick.empty(); }
};

[[nodiscard]] const Piece& piece_for(Theme theme);
// As a melody.
[[nodiscard]] std::string_view phrase_for(Sting sting);

}  // namespace swathe::forge::music
