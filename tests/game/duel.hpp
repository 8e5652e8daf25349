#pragma once

#include <doctest/doctest.h>

#include "game/giant/giant.hpp"
#include "game/giant/tactics.hpp"
#include "match.hpp"

namespace swathe::test {

using Act = game::Giant::Act;

inline game::Setup giant_first(std::uint64_t seed = 1, int escort = 0) {
    game::Setup setup{.seed = seed, .invulnerable = true};
    game::WaveTuning& waves = setup.tuning.waves;
    waves.giant_every = 1;
    waves.sizes = {1};
    waves.first_delay = waves.spawn_seconds = waves.straggler_seconds = waves.warning_seconds = 0.0f;
    waves.escort = escort;
    waves.most_alive = 100;
    return setup;
}

// It walks after the player, and does nothing else.
inline game::Setup placid_giant() {
    game::Setup setup = giant_first();
    setup.tuning.giant.rest_seconds = setup.tuning.giant.tolerance = 600.0f;
    return setup;
}

// A match in which the giant has just risen.
struct Duel : Match {
    game::GiantTactics tactics;

    explicit Duel(const game::Setup& setup = giant_first(), int threads = 1) : Match(setup, threads) {
        wait_until(60, [this] { return game.horde().giant() != nullptr && giant().act() != Act::enter; });
        REQUIRE(game.horde().giant() != nullptr);
    }
    [[nodiscard]] const game::Giant& giant() const { return *game.horde().giant(); }
    [[nodiscard]] glm::vec3 feet() const { return game.player().position(); }

    [[nodiscard]] float height() const { return feet().y - giant().stance().position.y; }
    [[nodiscard]] bool on_the_shoulders() const {
        return giant().rider().touching() && game.player().motion().mode == movement::Mode::ground &&
               height() > 10.0f;
    }
    [[nodiscard]] game::Command looking_at(glm::vec3 point) const {
        const glm::vec3 sight = point - game.player().eye().position;
        return {.yaw = yaw_of(sight), .pitch = pitch_of(sight)};
    }

    // Each returns whether it came to that within the time.
    bool wait_until(int seconds, FunctionRef<bool()> done) {
        return act_until(seconds, [] { return game::Command{}; }, done);
    }
    bool fight_until(int seconds, FunctionRef<bool()> done) {
        return act_until(seconds, [this] { return tactics.decide(game).value_or(game::Command{}); }, done);
    }
    bool act_until(int seconds, FunctionRef<game::Command()> command, FunctionRef<bool()> done) {
        for (int i = 0; i < seconds * ticks_per_second && !done(); ++i) tick(command());
        return done();
    }
};

}  // namespace swathe::test
