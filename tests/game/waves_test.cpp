#include <doctest/doctest.h>
#include <hwy/targets.h>

#include "crowd/kernels.hpp"
#include "game/match.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;

namespace {

std::uint64_t hash_of_a_fight(int threads, std::uint64_t seed = 1) {
    Match match({.seed = seed, .horde = 4500, .invulnerable = true}, threads);
    match.let_the_bot_play(1);
    match.play("4 reshape fire");
    match.let_the_bot_play(1);
    REQUIRE(match.game.kills() > 0);
    REQUIRE(match.game.level().navigation_builds() == 2);
    return match.game.state_hash();
}

}  // namespace

TEST_CASE("waves start with dozens and grow into thousands, without end") {
    const WaveTuning& tuning = default_tuning().waves;
    CHECK(wave_size(tuning, 1) == 60);
    CHECK(wave_size(tuning, 6) == 4000);
    CHECK(wave_size(tuning, 8) == 9000);
    CHECK(wave_size(tuning, 1000) >= wave_size(tuning, 30));
}

TEST_CASE("the bot clears each early wave in 45 to 120 s, with a new layout for each, and mixing pays") {
    const auto three_waves = [](Match& match, Habit habit) {
        match.bot = Bot(1, habit);
        while (match.game.wave() < 4 && !match.game.over() && match.game.ticks() < 400 * ticks_per_second)
            match.let_the_bot_play(1);
    };
    Match match({.seed = 2});
    three_waves(match, Habit::mixed);
    REQUIRE(match.game.wave() == 4);
    for (std::size_t wave = 0; wave < 3; ++wave) {
        const std::int64_t ticks = match.all<WaveCleared>()[wave].tick - match.all<WaveStarted>()[wave].tick;
        CHECK(ticks >= 45 * ticks_per_second);
        CHECK(ticks <= 120 * ticks_per_second);
    }
    CHECK(match.game.kills() > 550);
    CHECK(match.game.level().blocks()->layouts() == 4);
    CHECK(match.game.level().navigation_builds() == 4);
    for (const Cause cause : {Cause::rifle, Cause::beam, Cause::blade, Cause::lane})
        CHECK(std::ranges::count(match.all<EnemyKilled>(), cause, &EnemyKilled::cause) > 10);

    const auto fourth = match.all<WaveStarted>().back().tick;
    CHECK(std::ranges::count_if(match.all<EnemySpawned>(), [fourth](const auto& spawn) {
              return spawn.tick < fourth;
          }) == 60 + 150 + 400);

    // Six waves and more seeds take minutes, and are left to the benchmark.
    Match circler({.seed = 2});
    three_waves(circler, Habit::circling);
    CHECK(2 * match.game.score() > 3 * circler.game.score());
}

TEST_CASE("the last stragglers burn out, for no score, and the wave ends") {
    Setup setup{.invulnerable = true};
    setup.tuning.waves.sizes = {1};
    Match match(setup);
    match.play("14");
    REQUIRE(match.all<EnemyKilled>().size() == 1);
    CHECK_FALSE(match.all<EnemyKilled>()[0].by_player);
    CHECK(match.game.kills() == 0);
    CHECK(match.all<WaveCleared>().size() == 1);
}

TEST_CASE("a wave too big for the arena widens it, unless its size was chosen, and then waits its turn") {
    Setup setup{.invulnerable = true};
    setup.tuning.waves.sizes = {1, 8000};
    setup.tuning.waves.spawn_rate = 1000.0f;
    setup.tuning.waves.spawn_seconds = setup.tuning.waves.straggler_seconds = 0.0f;
    Match widening(setup);
    widening.play("12");
    CHECK(widening.game.level().blocks()->layout().size() == 30);

    setup.arena_size = 8;
    Match fixed(setup);
    fixed.play("26");
    CHECK(fixed.game.level().blocks()->layout().size() == 8);
    CHECK(fixed.game.horde().size() == 320);
}

TEST_CASE(
    "the state hash is the same at 1, 2 and 5 threads and on scalar and vector targets, but not for another "
    "seed") {
    const std::uint64_t expected = hash_of_a_fight(1);
    CHECK(hash_of_a_fight(2) == expected);
    CHECK(hash_of_a_fight(5) == expected);
    CHECK(hash_of_a_fight(1, 2) != expected);
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    CHECK((targets.back() & (HWY_SCALAR | HWY_EMU128)) != 0);
    for (const std::int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        REQUIRE(crowd::vector_target() == hwy::TargetName(target));
        CHECK_MESSAGE(hash_of_a_fight(2) == expected, crowd::vector_target());
    }
    hwy::SetSupportedTargetsForTest(0);
}
