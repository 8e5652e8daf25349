#include "audio/death_cues.hpp"

namespace swathe::audio {

void DeathCues::add(const Cue& death) {
    if (count_ < first_.size()) first_[count_] = death;
    ++count_;
    sum_ += death.position;
}

void DeathCues::tick(CueSheet& sheet) {
    constexpr float doublings_to_the_largest = 5.0f;
    if (count_ < least_crowd) {
        for (const Cue& death : std::span(first_).first(count_)) sheet.play(death);
    } else {
        const auto count = static_cast<float>(count_);
        const float weight = saturate(std::log2(count / least_crowd) / doublings_to_the_largest);
        sheet.play({Sound::crash, sum_ / count, 0.55f + 0.45f * weight, 1.2f - 0.35f * weight});
    }
    count_ = 0;
    sum_ = glm::vec3(0.0f);
}

}  // namespace swathe::audio
