#include "game/pickups.hpp"

#include <doctest/doctest.h>

#include "game/match.hpp"

using namespace swathe;
using namespace swathe::game;

namespace {

struct Field : test::Log {
    PickupTuning tuning = default_tuning().pickups;
    Pickups pickups{tuning, 1};

    void kill(std::size_t count) {
        Events events(count, EnemyKilled{.by_player = true});
        pickups.step({}, 0.0f, events);
        add(0, events);
    }
    void wait(float seconds, const Pickups::Collector& collector) {
        for (int tick = 0; static_cast<float>(tick) < seconds * ticks_per_second; ++tick) {
            Events events;
            pickups.step(collector, tick_seconds, events);
            add(tick, events);
        }
    }
    [[nodiscard]] std::ptrdiff_t waiting() const {
        return std::ranges::count(pickups.all(), false, &Pickup::gone);
    }
};

}  // namespace

TEST_CASE("a few kills in a hundred drop something, and no more than the pool holds are left lying") {
    Field field;
    field.kill(10'000);
    const auto drops = field.all<PickupDropped>();
    CHECK(static_cast<double>(drops.size()) == doctest::Approx(450).epsilon(0.15));
    CHECK(static_cast<double>(std::ranges::count(drops, Supply::health, &PickupDropped::supply)) ==
          doctest::Approx(150).epsilon(0.25));
    CHECK(field.waiting() == Pickups::capacity);
}

TEST_CASE("a pickup flies to a player who is near and needs it, and otherwise waits and fades") {
    Field field;
    field.kill(300);
    const std::ptrdiff_t dropped = field.waiting();
    field.wait(2.0f, {{9.0f, 0.0f, 0.0f}, true, true, false});
    field.wait(2.0f, {{1.0f, 0.0f, 0.0f}, false, false, false});
    CHECK(field.waiting() == dropped);
    field.wait(0.6f, {{7.0f, 0.0f, 0.0f}, true, false, false});
    CHECK(field.all<PickupTaken>().size() == 1);
    field.wait(9.0f, {{7.0f, 0.0f, 0.0f}, true, false, false});
    const auto taken = field.all<PickupTaken>();
    CHECK(std::ssize(taken) ==
          std::ranges::count(field.all<PickupDropped>(), Supply::ammunition, &PickupDropped::supply));
    REQUIRE(field.waiting() > 0);
    field.wait(12.0f, {});
    CHECK(field.waiting() == 0);
}

TEST_CASE("pickups come from anywhere when the floor is about to move") {
    Field field;
    field.kill(300);
    field.wait(2.0f, {{60.0f, 0.0f, 0.0f}, false, false, true});
    CHECK(field.all<PickupTaken>().size() == field.all<PickupDropped>().size());
}

TEST_CASE("what the dead drop refills the ray gun and heals") {
    Setup setup{.horde = 60};
    setup.tuning.pickups.ammunition_chance = setup.tuning.pickups.health_chance = 0.5f;
    test::Match match(setup);
    match.play("0.2 raygun");
    while (match.game.player().health() == 100.0f && match.game.ticks() < 2000) match.tick();
    match.play("1.1 alt pitch=-40\n0.05");
    REQUIRE(match.game.arsenal().ammunition().loaded == 75);
    match.play("1.5");
    CHECK(match.game.arsenal().ammunition().loaded > 75);
    CHECK_FALSE(match.all<PlayerHealed>().empty());
}
