#pragma once

#include <doctest/doctest.h>

#include "game/match.hpp"
#include "support/shapes.hpp"

namespace swathe::test {

// A flat floor with a player at its middle, and enemies that are put there by hand.
struct Pit : Log {
    game::Tuning tuning = game::default_tuning();
    crowd::Workers workers{1};
    level::Level level;
    game::Horde horde{400, tuning, 1, {game::husks(), std::span(game::enemy_kinds).first(5)}};
    game::Player player{tuning, level.world(), glm::vec3(0.0f), false};
    game::Arsenal arsenal{tuning, 1};
    game::Events events;
    game::Controls held;
    std::int64_t ticks = 0;

    explicit Pit(Shapes shapes = {})
        : level(std::make_shared<level::Stage>(
                    level::Stage{.name = "pit", .solids = {shapes.floor(30.0f).triangles}}),
                workers) {
        tuning.husk.size_variation = 0.0f;
        horde.adopt(level.navigation()->field, player.position(), true);
    }

    void put(game::EnemyKind kind, float x, float z) {
        REQUIRE(horde.spawn(level.navigation()->field, {x, 0.0f, z}, player.position(), true, events, kind));
    }
    void tick(const game::Command& command = {}) {
        tick(command, [] {});
    }
    // `more` is done while the tick's events are still there to be read.
    void tick(const game::Command& command, FunctionRef<void()> more) {
        const game::Controls pressed = command.held.without(std::exchange(held, command.held));
        player.step(command, pressed, {}, level.world(), tick_seconds, events);
        arsenal.step(held, pressed, {.aim = player.aim(), .blade_angle = 0.0f},
                     {level.world(), horde, events}, tick_seconds);
        horde.step(level, player, tick_seconds, workers, events);
        more();
        add(++ticks, events);
        events.clear();
    }
    void play(std::string_view lines) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i) tick(script.at(i));
    }
    template <class Fact>
    Timed<Fact> wait_for() {
        return first_within_ten_seconds<Fact>([this] { tick(); });
    }
};

}  // namespace swathe::test
