#include <doctest/doctest.h>

#include "game/match.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;
using test::Near;

TEST_CASE("the bot does nothing about an enemy for 150 ms") {
    Match match({.horde = 200});
    Bot bot(1);
    for (int tick = 0; tick < 9; ++tick) {
        const Command command = bot.decide(match.game);
        REQUIRE(command.yaw == 0.0f);
        REQUIRE_FALSE(command.held.has(Control::fire));
        match.tick(command);
    }
    CHECK(bot.decide(match.game).yaw != 0.0f);
}

TEST_CASE("the bot's aim is off by three degrees") {
    Setup setup{.horde = 1, .arena_size = 8, .invulnerable = true};
    setup.tuning.husk.slowest = setup.tuning.husk.fastest = setup.tuning.husk.size_variation = 0.0f;
    Match match(setup);
    Bot bot(1, Habit::rifle);
    float sum = 0.0f;
    constexpr int settling = 120;
    constexpr int samples = 1200;
    for (int tick = 0; tick < settling + samples; ++tick) {
        const Command command = bot.decide(match.game);
        const glm::vec3 sight = match.game.horde().stance(0).position + up * (0.65f * husks().body.height) -
                                match.game.player().eye().position;
        if (tick >= settling)
            sum +=
                square(wrap_degrees(command.yaw - yaw_of(sight))) + square(command.pitch - pitch_of(sight));
        match.tick({.yaw = command.yaw, .pitch = command.pitch});
    }
    CHECK(std::sqrt(sum / samples) == Near{3.0f, 0.2f});
}
