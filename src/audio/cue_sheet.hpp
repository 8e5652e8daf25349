#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "audio/mix.hpp"
#include "audio/shortlist.hpp"

namespace swathe::audio {

// A request to play a sound. Gain and pitch are factors on what the mix gives it.
struct Cue {
    Sound sound = Sound::rifle;
    glm::vec3 position{0.0f};  // m; ignored for a sound with no place
    float gain = 1.0f;
    float pitch = 1.0f;
    Side side = Side::neither;  // in place of the mix's
};

// Played at this pitch, a sound that takes `own` seconds takes `wanted`, within an octave either way.
[[nodiscard]] inline float pitch_to_last(float wanted, float own) {
    return own / std::clamp(wanted, 0.5f * own, 2.0f * own);
}

struct LoopCue {
    Cue cue;
    std::size_t voice;  // which of the sound's voices
    float follow_rate;  // share of the way to this cue each tick, and to silence once it is not asked for
};

// Takes a tick's cues, however many, and chooses the few that are worth starting.
class CueSheet {
public:
    static constexpr std::size_t most_starts = 8;

    CueSheet();

    void begin_tick(glm::vec3 ear);
    void play(const Cue& cue);
    // A loop sounds for as long as it is asked for in every tick, and then fades.
    void sustain(const Cue& cue, std::size_t voice = 0, float follow_rate = 0.12f) {
        loops_.push_back({cue, voice, follow_rate});
    }
    // Each `turn` has the sound's next voice, so the variants take turns, and one fades as the next begins.
    void sustain_in_turn(const Cue& cue, std::size_t turn, float follow_rate) {
        sustain(cue, turn % static_cast<std::size_t>(mix_of(cue.sound).voices), follow_rate);
    }

    // Highest priority first, and then loudest. Call once a tick.
    [[nodiscard]] std::span<const Cue> choose_starts();
    [[nodiscard]] std::span<const LoopCue> loops() const { return loops_; }

private:
    struct Candidates {
        Shortlist<Cue, 2> loudest;
        int resting = 0;  // ticks
    };

    [[nodiscard]] float gain_at_ear(const Cue& cue) const;

    glm::vec3 ear_{0.0f};
    std::array<Candidates, forge::sound_count> candidates_;
    Shortlist<Cue, most_starts> starts_;
    std::vector<LoopCue> loops_;
};

}  // namespace swathe::audio
