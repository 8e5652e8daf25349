#include "audio/ducker.hpp"

#include <span>

namespace swathe::audio {
namespace {

// Going by the last fifth of a second lets one burst through whole, and holds down a run of them.
constexpr float follow_rate = 0.08f;    // share of the difference, each tick
constexpr float most_overshoot = 4.0f;  // times its allowance, for the power of a single tick

// Of what is left of the horde's ceiling. Each leaves something for those below it.
constexpr float warning_share = 0.7f;
constexpr float combat_share = 0.75f;

constexpr float hushing_db = -25.0f;  // a blast this loud takes 3 dB off everything else

}  // namespace

ByPriority Ducker::gains_for(const ByPriority& powers, const ByPriority& peaks) {
    ByPriority gains{};
    // Returns how much of the allowance was used.
    const auto allow = [&](Priority priority, float allowance) {
        const auto index = static_cast<std::size_t>(priority);
        float& recent = recent_powers_[index];
        recent = std::max(glm::mix(recent, powers[index], follow_rate), powers[index] / most_overshoot);
        gains[index] = recent > allowance ? std::sqrt(allowance / recent) : 1.0f;
        return std::min(recent, allowance);
    };

    const float blast = std::max(allow(Priority::blast, square(gain_of(blast_ceiling_db))), powers.back());
    allow(Priority::player, square(gain_of(player_ceiling_db)));
    float left = square(gain_of(horde_ceiling_db));
    left -= allow(Priority::warning, left * warning_share);
    left -= allow(Priority::combat, left * combat_share);
    allow(Priority::bed, left);
    // Nothing else makes a blast seem as large as the hush round it, and that is where its headroom comes
    // from.
    const float hush = 1.0f / std::sqrt(1.0f + blast / square(gain_of(hushing_db)));
    for (float& gain : std::span(gains).first(static_cast<std::size_t>(Priority::blast))) gain *= hush;
    keep_headroom(peaks, gains);
    float urgent = 0.0f;
    for (auto i = static_cast<std::size_t>(Priority::warning); i < priority_count; ++i)
        urgent += square(gains[i]) * powers[i];
    urgent_power_ = std::max(urgent_power_, urgent);
    return gains;
}

// The ceilings go by what the ear hears, which leaves out the bass that takes up most of the range. The takes
// are known, so a peak is turned down before it comes.
void Ducker::keep_headroom(const ByPriority& peaks, ByPriority& gains) {
    constexpr float highest_peak = 0.5f;  // peaks that coincide, and the reverb, take the rest
    constexpr float recovery = 1.04f;     // in a tick
    float sum = 0.0f;
    for (std::size_t i = 0; i < priority_count; ++i) sum += square(gains[i]) * peaks[i];
    headroom_gain_ =
        std::min(headroom_gain_ * recovery, highest_peak / std::max(std::sqrt(sum), highest_peak));
    for (float& gain : gains) gain *= headroom_gain_;
    recent_peak_ = std::max(recent_peak_, headroom_gain_ * std::sqrt(sum));
}

void Ducker::advance(float seconds) {
    constexpr float release_seconds = 0.35f;
    const float kept = std::exp(-seconds / release_seconds);
    // The floor is far below hearing, and above the denormal numbers.
    urgent_power_ = std::max(urgent_power_ * kept, 1e-12f);
    recent_peak_ = std::max(recent_peak_ * std::sqrt(kept), 1e-12f);
}

float Ducker::room_for_music(float gain, float volume) const {
    constexpr float deepest_duck_db = -5.0f;
    constexpr float half_duck_db = -28.0f;     // sounds this loud bring half of it
    constexpr float worst_coincidence = 1.7f;  // of the true peak to the sum that is reckoned
    const float power = urgent_power_ * square(volume);
    const float duck = gain_of(deepest_duck_db * power / (power + square(gain_of(half_duck_db))));
    return std::min(gain * duck, 0.95f - worst_coincidence * recent_peak_ * volume);
}

}  // namespace swathe::audio
