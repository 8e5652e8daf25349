#include "audio/cue_sheet.hpp"

namespace swathe::audio {
namespace {

constexpr float faintest_db = -64.0f;  // lost under the wind
constexpr std::size_t most_loops = 32;

}  // namespace

CueSheet::CueSheet() {
    loops_.reserve(most_loops);
}

void CueSheet::begin_tick(glm::vec3 ear) {
    ear_ = ear;
    starts_.clear();
    loops_.clear();
    for (Candidates& candidates : candidates_) {
        candidates.loudest.clear();
        candidates.resting = std::max(candidates.resting - 1, 0);
    }
}

void CueSheet::play(const Cue& cue) {
    Candidates& candidates = candidates_[static_cast<std::size_t>(cue.sound)];
    if (candidates.resting == 0) candidates.loudest.offer(gain_at_ear(cue), cue);
}

std::span<const Cue> CueSheet::choose_starts() {
    for (const Candidates& candidates : candidates_) {
        for (const Cue& cue : candidates.loudest.items()) {
            const Mix& mix = mix_of(cue.sound);
            const float gain = gain_of(mix.db) * gain_at_ear(cue);
            // A gain is below 1, so it only decides between equal priorities.
            if (gain > gain_of(faintest_db)) starts_.offer(static_cast<float>(mix.priority) + gain, cue);
            if (mix.rest > 0) break;
        }
    }
    for (const Cue& cue : starts_.items()) {
        candidates_[static_cast<std::size_t>(cue.sound)].resting = mix_of(cue.sound).rest;
    }
    return starts_.items();
}

float CueSheet::gain_at_ear(const Cue& cue) const {
    return cue.gain * mix_of(cue.sound).roll_off(glm::distance(cue.position, ear_));
}

}  // namespace swathe::audio
