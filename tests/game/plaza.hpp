#pragma once

#include <utility>

#include "game/match.hpp"

namespace swathe::test {

// The middle of an arena with no game round it, for trying one weapon on husks that are put there by hand.
struct Plaza : Log {
    game::Tuning tuning = game::default_tuning();
    crowd::Workers workers{1};
    level::Level level{level::Blocks(1, level::usual_arena), workers};
    game::Horde horde{200, tuning, 1};
    glm::vec3 floor = level.start();
    game::Events events;
    std::int64_t ticks = 0;

    void step(game::Weapon& weapon, const game::Wielder& wielder) {
        weapon.step(wielder, {level.world(), horde, events}, tick_seconds);
        add(++ticks, std::exchange(events, {}));
    }
};

}  // namespace swathe::test
