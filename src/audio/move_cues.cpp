#include "audio/move_cues.hpp"

namespace swathe::audio {
namespace {

constexpr float scrape_follow_rate = 0.35f;  // 20 dB down within 0.1 s of the move's end

}  // namespace

void MoveCues::begin(movement::Mode mode, CueSheet& sheet) {
    using movement::Mode;
    end();
    switch (mode) {
        case Mode::ground:
        case Mode::air: break;  // landings and jumps have their own events
        case Mode::dash: sheet.play({Sound::dash}); break;
        case Mode::slide:
            sheet.play({Sound::slide_start});
            begin_scrape({Sound::slide});
            break;
        case Mode::wall_run:
            sheet.play({Sound::wall_catch});
            begin_scrape({Sound::wall_skim});
            break;
        case Mode::wall_run_up:
            sheet.play({Sound::wall_run_up});
            begin_scrape({.sound = Sound::wall_skim, .gain = 0.7f, .pitch = 1.25f});
            break;
        case Mode::climb: sheet.play({Sound::climb_grab}); break;
        case Mode::mantle: sheet.play({Sound::mantle}); break;
        case Mode::slam: sheet.play({Sound::slam_dive}); break;
    }
}

void MoveCues::tick(CueSheet& sheet) const {
    if (scrape_) sheet.sustain_in_turn(*scrape_, scrapes_, scrape_follow_rate);
}

void MoveCues::begin_scrape(const Cue& cue) {
    scrape_ = cue;
    ++scrapes_;
}

}  // namespace swathe::audio
