#include <doctest/doctest.h>

#include "game/match.hpp"
#include "support/shapes.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;

namespace {

// A wave of 900 for a player whose lot never changes.
struct Paced : test::Log {
    Director director{default_tuning().director};
    std::int64_t ticks = 0;

    explicit Paced(Director::Reading reading) {
        Events events;
        director.begin(900, 30.0f, events);
        for (; director.allowed() < 900 && ticks < 1000 * ticks_per_second; ++ticks) {
            director.step(reading, tick_seconds, events);
            add(ticks, std::exchange(events, {}));
        }
    }
    [[nodiscard]] std::int64_t first_rest() const {
        const auto paces = all<PaceChanged>();
        const auto rest = std::ranges::find(paces, Pace::rest, &PaceChanged::pace);
        return (rest + 1)->tick - rest->tick;
    }
};

Setup quick_waves(std::vector<int> sizes) {
    Setup setup{.invulnerable = true};
    setup.tuning.waves.sizes = std::move(sizes);
    setup.tuning.waves.first_delay = setup.tuning.waves.spawn_seconds = 0.0f;
    setup.tuning.director.shortest_rest = setup.tuning.director.longest_rest =
        setup.tuning.director.peak_seconds = 0.0f;
    return setup;
}

}  // namespace

TEST_CASE("a wave builds up, peaks and rests, three times over") {
    const Paced wave({.undefeated = 100});
    std::vector<Pace> paces;
    for (const PaceChanged& change : wave.all<PaceChanged>()) paces.push_back(change.pace);
    using enum Pace;
    CHECK((paces == std::vector{build_up, peak, rest, build_up, peak, rest, build_up, peak}));
}

TEST_CASE("a player under stress gets a slower build-up and longer rests, but the whole wave in the end") {
    const Paced calm({.undefeated = 100});
    const Paced pressed({.pressing = 12, .undefeated = 100});
    const Paced overwhelmed({.hurt = 0.01f, .pressing = 20, .undefeated = 100});
    CHECK(pressed.all<PaceChanged>()[1].tick > calm.all<PaceChanged>()[1].tick + 30);
    CHECK(pressed.first_rest() > 2 * calm.first_rest());
    CHECK(overwhelmed.all<PaceChanged>()[1].pace == Pace::rest);
    CHECK(overwhelmed.ticks > pressed.ticks);
    CHECK(overwhelmed.director.allowed() == 900);
}

TEST_CASE("the peak of the very largest wave is not taken for broken while all of it stands") {
    const int enemies = wave_size(default_tuning().waves, 1000);
    Director director(default_tuning().director);
    Events events;
    director.begin(enemies, 0.0f, events);
    for (int tick = 0; tick < ticks_per_second; ++tick)
        director.step({.undefeated = enemies}, tick_seconds, events);
    CHECK(director.pace() == Pace::peak);
}

TEST_CASE("every enemy rises out of sight, or in a circle that was marked a second before") {
    Match match(quick_waves({600}));
    match.play("8");
    const auto warnings = match.all<SpawnWarned>();
    int hidden = 0;
    int marked = 0;
    for (const auto& spawn : match.all<EnemySpawned>()) {
        if (!match.game.level().world().is_clear(match.game.player().eye().position,
                                                 spawn.position + up * 1.6f)) {
            ++hidden;
        } else {
            ++marked;
            REQUIRE(std::ranges::any_of(warnings, [&](const auto& warning) {
                return spawn.tick - warning.tick >= ticks_per_second &&
                       glm::length(horizontal(spawn.position - warning.position)) <= warning.radius + 0.01f;
            }));
        }
    }
    CHECK(hidden > 50);
    CHECK(marked > 50);
    CHECK(hidden + marked == 600);
}

TEST_CASE("the first wave is all husks, and later ones mix in each kind, within its limit") {
    Setup setup = quick_waves({500});
    setup.tuning.waves.growth = 1.0f;
    for (const int wave : {1, 4}) {
        setup.first_wave = wave;
        Match match(setup);
        match.play("6");
        for (const EnemyKind kind : std::span(enemy_kinds).subspan(1, 4)) {
            CAPTURE(name_of(kind));
            CHECK((std::ranges::count(match.all<EnemySpawned>(), kind, &EnemySpawned::kind) > 0) ==
                  (wave == 4));
            CHECK(match.game.horde().count_of(kind) <= setup.tuning.of(kind).most_alive);
        }
    }
}

TEST_CASE(
    "enemies that never arrive burn out and are sent again, so the wave neither stalls nor is skipped") {
    Setup setup = quick_waves({30});
    setup.tuning.husk.slowest = setup.tuning.husk.fastest = 0.0f;
    setup.tuning.waves.patience = 5.0f;
    Match match(setup);
    match.play("10.5");
    CHECK(match.all<EnemyKilled>().size() == 30);
    CHECK(match.all<EnemySpawned>().size() == 60);
    CHECK(match.game.waves().left(match.game.horde()) == 30);
    CHECK(match.game.score() == 0);
}

TEST_CASE("a wave arrives whole even in a room too small for a fair distance") {
    Setup setup = quick_waves({20});
    setup.stage = std::make_shared<level::Stage>(
        level::Stage{.name = "cell", .solids = {test::Shapes().floor(5.0f).triangles}});
    Match match(setup);
    match.play("8");
    CHECK(match.all<EnemySpawned>().size() == 20);
}

TEST_CASE("the first pack on a new layout rises at a fair distance, like any other") {
    Setup setup;
    setup.invulnerable = true;
    setup.tuning.waves.sizes = {1};
    setup.tuning.waves.growth = 1.0f;
    setup.tuning.waves.straggler_seconds = 0.0f;
    Match match(setup);
    match.play("40");
    REQUIRE(match.game.wave() >= 4);
    for (const auto& spawn : match.all<EnemySpawned>())
        CHECK(glm::length(horizontal(spawn.position)) > 18.0f);
}
