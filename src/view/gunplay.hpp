#pragma once

#include "core/random.hpp"
#include "game/events.hpp"
#include "view/hands_pose.hpp"

namespace swathe::view {

// What shots and reloads leave on a weapon, on a screen and in a tracked hand alike.
struct Gunplay {
    static constexpr float long_ago = 1e3f;  // s
    static constexpr float gun_cooling = 0.5f;

    float since_shot = long_ago;
    float flash_turn = 0.0f;                          // as in HandsPose
    float heat = 0.0f;                                // from 0 to 1
    float reload_seconds = 0.0f, reload_left = 0.0f;  // s

    // By one tick, before its events. `cooling` is the heat that is lost in a second.
    void advance(float cooling);
    void react(const game::Event& event, Random& random);
    // Sets the flash and the lamps, `since` seconds into the last tick. `flashes` is as in Comfort.
    void light(HandsPose& pose, float since, float flashes) const;
};

}  // namespace swathe::view
