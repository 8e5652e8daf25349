#pragma once

#include "core/hash.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"

namespace swathe::game {

// Says how many of a wave may have been sent by now. A wave comes in surges, each a build-up, a peak and a
// rest, and the player's stress sets how fast the first goes and how long the last is.
class Director {
public:
    // How the fight stands.
    struct Reading {
        float hurt;      // share of the health bar lost in the last tick
        int pressing;    // enemies within a few steps
        int undefeated;  // alive, or allowed and yet to rise
    };

    explicit Director(const DirectorTuning& tuning) : tuning_(tuning) {}

    // The build-ups of a calm player take `seconds` in all.
    void begin(int enemies, float seconds, Events& events);
    void step(const Reading& reading, float seconds, Events& events);

    [[nodiscard]] int allowed() const { return static_cast<int>(allowed_); }
    [[nodiscard]] Pace pace() const { return pace_; }
    [[nodiscard]] float stress() const { return stress_; }
    void hash(Hasher& hasher) const;

private:
    void build_up(const Reading& reading, float seconds, Events& events);
    void enter(Pace pace, Events& events);
    [[nodiscard]] double end_of_surge() const;

    const DirectorTuning& tuning_;
    Pace pace_ = Pace::rest;
    float stress_ = 0.0f;
    float seconds_in_pace_ = 0.0f;
    int enemies_ = 0, surge_ = 0;
    double allowed_ = 0.0;
    double rate_ = 0.0;  // enemies a second in a build-up
};

}  // namespace swathe::game
