#pragma once

#include <optional>

#include "core/random.hpp"
#include "forge/music/notation.hpp"
#include "forge/music/score.hpp"

namespace swathe::forge::music {

// Each has the layers of the one before, and more.
enum class Tier : std::uint8_t {
    calm,     // pad, arpeggio, and the melody on the bell
    pulse,    // bass and hats
    stride,   // kick
    drive,    // snare, open hats and fills
    assault,  // the melody on the lead, and percussion
};

// Turns the score and a direction into notes, a step at a time. It makes no sound.
class Sequencer {
public:
    Sequencer();

    // The notes that start on the next step.
    [[nodiscard]] std::span<const Note> step(const Direction& direction);
    // It starts on the next step, in place of any other.
    void sting(Sting sting);

    // As of the last step.
    [[nodiscard]] const Piece& piece() const { return piece_for(theme_); }
    [[nodiscard]] Tier tier() const { return tier_; }
    [[nodiscard]] bool changed_piece() const { return changed_piece_; }

private:
    struct Passage {
        std::array<Chord, bars_in_a_section> chords;
        Line melody, bass;
    };
    struct Reading {
        std::vector<Passage> passages;
        std::vector<Line> arpeggios;
        std::size_t sections_begun = 0;
    };

    void follow_theme(Theme theme);
    void begin_section();
    void follow_intensity(float intensity);
    void play_synths();
    void play_beat();
    void play_turnaround(bool rising);
    void play_sting();
    void play_letter(Drum drum, char letter);
    void strike(Drum drum, float force);
    [[nodiscard]] Reading& reading() { return readings_[static_cast<std::size_t>(theme_)]; }

    std::array<Reading, theme_count> readings_;
    std::array<Line, sting_count> phrases_;
    Random random_{0, "sequencer"};
    std::vector<Note> notes_;

    Theme theme_ = Theme::title;
    bool started_ = false, changed_piece_ = false;
    Tier tier_ = Tier::calm;
    std::size_t section_ = 0, arpeggio_ = 0;
    bool doubled_ = false;   // the bell plays an octave above the lead
    int step_ = 0;           // of the section
    std::string_view fill_;  // what is left of it
    std::optional<Sting> sting_;
    std::size_t sting_step_ = 0;
};

}  // namespace swathe::forge::music
