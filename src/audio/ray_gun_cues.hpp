#pragma once

#include "audio/cue_sheet.hpp"
#include "audio/scene.hpp"
#include "game/events.hpp"

namespace swathe::audio {

// Follows the ray gun from its events: keeps up the beam, winds up the charge, and times the recovery.
class RayGunCues {
public:
    void beam(bool on, CueSheet& sheet);
    void charge(float seconds, CueSheet& sheet);
    void fizzle(CueSheet& sheet);
    void blast(const game::Blasted& event, CueSheet& sheet);
    void put_away() { state_ = State::quiet; }
    void tick(const Scene& scene, CueSheet& sheet);

    [[nodiscard]] bool beaming() const { return state_ == State::beaming; }

private:
    enum class State : std::uint8_t { quiet, beaming, charging, recovering };

    void enter(State state, float length = 0.0f);
    [[nodiscard]] float share_done() const;
    void sustain(const Cue& cue, CueSheet& sheet) const;

    State state_ = State::quiet;
    float elapsed_ = 0.0f, length_ = 0.0f;  // s, of the player's time
    std::size_t pulls_ = 0;                 // of either trigger
};

}  // namespace swathe::audio
