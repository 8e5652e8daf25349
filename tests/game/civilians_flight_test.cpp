#include <doctest/doctest.h>

#include "game/village.hpp"

using namespace swathe;
using namespace swathe::game;
using test::lattice;
using test::peopled;
using test::Shapes;
using test::Village;

TEST_CASE("civilians run from an enemy, stay away from it, and calm down") {
    Village village(peopled(Shapes().floor(64.0f), lattice(60, 10), 200, {62, 0, 62}));
    const auto within = [&](float metres) {
        return std::ranges::count_if(village.people(),
                                     [&](const Civilian& one) { return glm::length(one.position) < metres; });
    };
    REQUIRE(within(20.0f) > 10);
    const crowd::AgentId enemy = village.put_enemy({0, 0, 0});
    village.run(1.5f);
    for (const Civilian& one : village.people()) {
        if (glm::length(one.position) > 36.0f) CHECK(one.state != Civilian::State::flee);
        if (glm::length(one.position) > 22.0f) continue;
        CHECK(one.state == Civilian::State::flee);
        CHECK(glm::length(one.velocity) > 2.5f);
    }
    village.run(7.0f);
    std::ptrdiff_t most_near = 0;
    for (int second = 0; second < 15; ++second) {
        village.run(1.0f);
        most_near = std::max(most_near, within(22.0f));
    }
    CHECK(most_near == 0);
    CHECK(village.count(Civilian::State::flee) < 8);
    village.enemies.remove(enemy);
    village.run(45.0f);
    CHECK(village.count(Civilian::State::flee) == 0);
    CHECK(within(20.0f) > 3);
}

TEST_CASE("civilians run from a blast, and from further off") {
    Village village(peopled(Shapes().floor(64.0f), lattice(60, 10), 200, {62, 0, 62}));
    const std::vector<Civilian> before(village.people().begin(), village.people().end());
    village.events.emplace_back(Exploded{{0, 1, 0}, 5.0f, 0});
    village.run(3.0f);
    for (std::size_t i = 0; i < before.size(); ++i) {
        const Civilian& one = village.people()[i];
        const float distance = glm::length(before[i].position);
        if (distance > 42.0f) CHECK(one.state != Civilian::State::flee);
        if (distance < 33.0f) CHECK(glm::length(one.position) > distance + 2.0f);
    }
    village.run(6.0f);
    CHECK(village.count(Civilian::State::flee) == 0);
}

TEST_CASE("civilians leave a blind alley by its side door, and with none they do not rush the pack") {
    for (const bool door : {true, false}) {
        INFO("door: ", door);
        // The alley runs west from the pack to x = -20, and the door is half way along it.
        Shapes shapes;
        shapes.floor(48.0f).box({-21, 0, -4}, {-20, 4, 4}).box({-20, 0, -4}, {20, 4, -3});
        shapes.box({-20, 0, 3}, {door ? -13.0f : -11.0f, 4, 4}).box({-11, 0, 3}, {20, 4, 4});
        Setup setup = peopled(shapes, {{-19, 0, 0}, {-14, 0, -2}}, 8, {18, 0, 0});
        Village village(setup);
        for (const float z : {-2.0f, 0.0f, 2.0f}) village.put_enemy({1, 0, z});
        float nearest = 99.0f;
        village.run(20.0f, [&](std::size_t, const Civilian& one) {
            nearest = std::min(nearest, glm::distance(one.position, {1, 0, 0}));
        });
        CHECK(nearest > 8.0f);
        for (const Civilian& one : village.people()) {
            if (door) CHECK(glm::distance(one.position, {1, 0, 0}) > 23.0f);
            if (!door) CHECK(glm::length(one.velocity) < 0.05f);
        }
    }
}

TEST_CASE("civilians that the horde overtakes get out of its way") {
    Setup setup = peopled(Shapes().floor(48.0f), lattice(40, 8), 300);
    setup.horde = 150;
    test::Match match(setup);
    const crowd::Agents& enemies = match.game.horde().crowd().agents();
    int passed = 0, trampled = 0;
    for (int tick = 0; tick < 6 * ticks_per_second; ++tick) {
        match.tick();
        for (const Civilian& one :
             tick % 6 == 5 ? match.game.civilians().all() : std::span<const Civilian>()) {
            for (std::size_t row = 0; row < enemies.count; ++row) {
                const float distance = glm::distance(enemies.position(row), one.position);
                passed += distance < 2.0f;
                trampled += distance < 0.5f;
            }
        }
    }
    // By area, one in sixteen would be as near if nobody dodged.
    CHECK(passed > 500);
    CHECK(trampled * 48 < passed);
}
