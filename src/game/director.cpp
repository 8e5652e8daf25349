#include "game/director.hpp"

namespace swathe::game {

void Director::begin(int enemies, float seconds, Events& events) {
    enemies_ = enemies;
    surge_ = 0;
    allowed_ = 0.0;
    rate_ = static_cast<double>((1.0f - tuning_.peak_share) * static_cast<float>(enemies) /
                                std::max(seconds, 0.01f));
    enter(Pace::build_up, events);
}

double Director::end_of_surge() const {
    return static_cast<double>(enemies_) * std::min(surge_ + 1, tuning_.surges) / tuning_.surges;
}

void Director::enter(Pace pace, Events& events) {
    pace_ = pace;
    seconds_in_pace_ = 0.0f;
    events.emplace_back(PaceChanged{pace});
}

void Director::build_up(const Reading& reading, float seconds, Events& events) {
    // Whoever has nothing to fight is not kept waiting long.
    const float haste = reading.undefeated == 0 ? 1.25f : 1.1f - 0.7f * stress_;
    const double peak = static_cast<double>(tuning_.peak_share) * enemies_ / tuning_.surges;
    allowed_ += rate_ * static_cast<double>(haste * seconds);
    // Every build-up sends something, or a player who is always hard pressed would never finish.
    if (stress_ > tuning_.overwhelmed && seconds_in_pace_ >= tuning_.shortest_rest) {
        allowed_ = std::min(allowed_, end_of_surge());
        enter(Pace::rest, events);
    } else if (allowed_ >= end_of_surge() - peak) {
        allowed_ = end_of_surge();
        ++surge_;
        enter(Pace::peak, events);
    }
}

void Director::step(const Reading& reading, float seconds, Events& events) {
    constexpr float ring = 12.0f;  // enemies
    stress_ += tuning_.hurt_stress * reading.hurt +
               tuning_.crowd_stress * saturate(static_cast<float>(reading.pressing) / ring) * seconds;
    stress_ = saturate(stress_ * (1.0f - seconds / tuning_.calm_seconds));
    seconds_in_pace_ += seconds;
    if (pace_ == Pace::build_up) {
        build_up(reading, seconds, events);
    } else if (pace_ == Pace::peak) {
        const bool broken = std::int64_t{10} * tuning_.surges * reading.undefeated <= enemies_;
        if (broken || seconds_in_pace_ >= tuning_.peak_seconds) enter(Pace::rest, events);
    } else if (allowed() < enemies_) {
        const float rest = stress_ < tuning_.calm ? tuning_.shortest_rest : tuning_.longest_rest;
        if (seconds_in_pace_ >= rest) enter(Pace::build_up, events);
    }
}

void Director::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(pace_), stress_, seconds_in_pace_, surge_, allowed_);
}

}  // namespace swathe::game
