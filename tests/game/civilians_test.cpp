#include <doctest/doctest.h>

#include <set>

#include "game/village.hpp"
#include "support/mallocs.hpp"
#include "support/overlap.hpp"

using namespace swathe;
using namespace swathe::game;
using test::lattice;
using test::Match;
using test::peopled;
using test::Shapes;
using test::Village;

namespace {

// Four houses round a crossroads, with a door in the middle of each wall.
Setup crossroads(int people) {
    Shapes shapes;
    std::vector<glm::vec3> doors;
    for (const glm::vec3 house : {glm::vec3(-9, 0, -9), {9, 0, -9}, {-9, 0, 9}, {9, 0, 9}}) {
        shapes.box(house - glm::vec3(6, 0, 6), house + glm::vec3(6, 8, 6));
        for (const float yaw : {0.0f, 90.0f, 180.0f, 270.0f})
            doors.push_back(house + look_direction(yaw) * 6.6f);
    }
    return peopled(shapes.floor(20.0f), doors, people);
}

std::vector<glm::vec3> feet_of(std::span<const Civilian> people) {
    std::vector<glm::vec3> feet(people.size());
    std::ranges::transform(people, feet.begin(), &Civilian::position);
    return feet;
}

}  // namespace

TEST_CASE("civilians pick destinations within the radius, get there, and wait after a fifth of their trips") {
    const std::vector<glm::vec3> nodes = lattice(24, 8);
    Setup setup = peopled(Shapes().floor(30.0f), nodes, 80, {28, 0, 28});
    setup.tuning.civilians.destination_radius = 13.0f;
    Village village(setup);
    std::vector<glm::vec3> goals(80);
    for (std::size_t i = 0; i < goals.size(); ++i) goals[i] = village.civilians.destination_of(i);
    int trips = 0, strays = 0, waits = 0;
    std::vector<float> waited(goals.size());
    float longest_wait = 0.0f;
    village.run(100.0f, [&](std::size_t i, const Civilian& one) {
        waited[i] = one.state == Civilian::State::wait ? waited[i] + tick_seconds : 0.0f;
        waits += waited[i] == tick_seconds;
        longest_wait = std::max(longest_wait, waited[i]);
        const glm::vec3 goal = village.civilians.destination_of(i);
        if (goal == goals[i]) return;
        ++trips;
        strays +=
            glm::distance(one.position, std::exchange(goals[i], goal)) > 4.0f ||
            glm::distance(one.position, goal) > 13.1f ||
            std::ranges::none_of(nodes, [&](glm::vec3 node) { return glm::distance(node, goal) < 0.01f; });
    });
    CHECK(trips > 800);
    CHECK(strays == 0);
    CHECK(static_cast<double>(waits) / trips == doctest::Approx(0.2).epsilon(0.2).scale(0.0));
    CHECK(longest_wait > 5.0f);
    CHECK(longest_wait < 7.5f);
}

TEST_CASE("civilians begin apart and under way at paces of their own, and turn without a jerk") {
    Village village(crossroads(100));
    CHECK(village.count(Civilian::State::walk) == 100);
    CHECK(test::overlapping_share(feet_of(village.people()), Civilian::radius) < 0.2f);
    std::set<int> paces;
    for (const Civilian& one : village.people())
        paces.insert(static_cast<int>(10.0f * glm::length(one.velocity)));
    CHECK(*paces.begin() >= 10);
    CHECK(paces.size() >= 5);

    std::vector<Civilian> last(village.people().begin(), village.people().end());
    int jerks = 0, in_walls = 0, sidelong = 0;
    village.run(30.0f, [&](std::size_t i, const Civilian& one) {
        jerks += glm::dot(one.heading, std::exchange(last[i], one).heading) < std::cos(radians(4.6f));
        in_walls +=
            std::max(std::abs(std::abs(one.position.x) - 9), std::abs(std::abs(one.position.z) - 9)) < 6.2f;
        sidelong += glm::length(glm::cross(one.velocity, one.heading)) > 0.4f;
    });
    CHECK(jerks == 0);
    CHECK(in_walls == 0);
    CHECK(sidelong < 100 * 30 * ticks_per_second / 100);
    CHECK(test::overlapping_share(feet_of(village.people()), Civilian::radius) < 0.03f);
    CHECK(village.civilians.tally().setbacks < 3);
}

TEST_CASE("no civilian begins or heads inside a solid, on its roof or in a closed yard") {
    Shapes shapes;
    shapes.floor(20.0f).box({-15, 0, -5}, {-5, 10, 5});
    shapes.box({5, 0, -5}, {15, 3, -4})
        .box({5, 0, 4}, {15, 3, 5})
        .box({5, 0, -5}, {6, 3, 5})
        .box({14, 0, -5}, {15, 3, 5});
    const auto out_of_bounds = [](glm::vec3 at) {
        return std::abs(std::abs(at.x) - 10) < 5 && std::abs(at.z) < 5;
    };
    const std::vector<glm::vec3> markers{{-12, 0, 0}, {-8, 0, 2},  {-10, 10, 0}, {-7, 10, 3}, {8, 0, 0},
                                         {12, 0, 1},  {-18, 0, 9}, {18, 0, -9},  {0, 0, 15},  {90, 0, 0}};
    for (const bool marked : {true, false}) {
        Village village(peopled(shapes, marked ? markers : std::vector<glm::vec3>(), 40));
        int faults = 0;
        village.run(25.0f, [&](std::size_t i, const Civilian& one) {
            faults += out_of_bounds(one.position) || out_of_bounds(village.civilians.destination_of(i));
        });
        CHECK(faults == 0);
        CHECK(village.civilians.tally().arrivals > 20);
    }
}

TEST_CASE("civilians keep moving with two far destinations, with one, and with a tiny radius") {
    for (const std::vector<glm::vec3>& markers :
         {std::vector<glm::vec3>{{-12, 0, 5}, {12, 0, 5}}, {{5, 0, 5}}}) {
        Setup setup = peopled(Shapes().floor(15.0f), markers, 10);
        setup.tuning.civilians.destination_radius = 0.01f;
        Village village(setup);
        village.run(50.0f);
        for (const Civilian& one : village.people()) CHECK(one.travelled > 25.0f);
        CHECK(village.civilians.tally().arrivals >= 20);
    }
}

TEST_CASE("civilians keep their feet on a ramp, a bridge and stairs, and do not fall off them") {
    Shapes shapes;
    shapes.floor(24.0f).slope({-16, 0}, {-6, 3}, 1.5f).box({-6, 2.8f, -1.5f}, {6, 3, 1.5f});
    for (float step = 1.0f; step < 20.0f; ++step)
        shapes.box({5.7f + 0.3f * step, 0, -1.5f}, {6.0f + 0.3f * step, 3.0f - 0.15f * step, 1.5f});
    Village village(
        peopled(shapes, {{-19, 0, 0}, {0, 3, 0}, {16, 0, 0}, {0, 0, 6}, {0, 0, -6}}, 30, {20, 0, 20}));
    float worst = 0.0f, fastest_fall = 0.0f;
    int on_bridge = 0, under_bridge = 0;
    village.run(45.0f, [&](std::size_t, const Civilian& one) {
        const auto floor = village.level.world().cast({one.position + up * 0.6f, -up, 9.0f});
        worst = std::max(worst, floor ? std::abs(floor->point.y - one.position.y) : 9.0f);
        fastest_fall = std::max(fastest_fall, -one.velocity.y);
        if (glm::length(horizontal(one.position)) < 1.5f)
            ++(one.position.y > 2.0f ? on_bridge : under_bridge);
    });
    CHECK(worst < 0.4f);
    CHECK(fastest_fall < 6.0f);
    CHECK(on_bridge > 100);
    CHECK(under_bridge > 100);
}

TEST_CASE("civilians keep to the footway round a bend in the road, and do not stray over its kerb") {
    const auto patch = [](float x0, float z0, float x1, float z1) {
        return Shapes().quad({x0, 0, z0}, {x0, 0, z1}, {x1, 0, z1}, {x1, 0, z0});
    };
    const Shapes footway =
        patch(-12, -12, 12, -9.5f).quad({9.5f, 0, -9.5f}, {9.5f, 0, 12}, {12, 0, 12}, {12, 0, -9.5f});
    Village village(peopled(Shapes().floor(16.0f), {{-11, 0, -11}, {11, 0, 11}}, 12, {-14, 0, 14}, footway,
                            Shapes().floor(16.0f)));
    int looks = 0, on_footway = 0;
    village.run(60.0f, [&](std::size_t, const Civilian& one) {
        const glm::vec3 at = one.position;
        ++looks;
        on_footway += std::max(at.x, -at.z) > 9.5f && std::max(at.x, -at.z) < 12.0f;
    });
    CHECK(on_footway > 0.9 * looks);
    CHECK(village.civilians.tally().arrivals > 12);
}

TEST_CASE("a level has civilians to suit its destinations, and most of all where the player starts") {
    Setup setup = peopled(Shapes().floor(64.0f), lattice(60, 6), std::nullopt, {40, 0, 40});
    setup.tuning.civilians.per_destination = 1.0f;
    setup.tuning.civilians.start_radius = setup.tuning.civilians.destination_radius = 15.0f;
    const Village village(setup);
    const auto round = [&](glm::vec3 at) {
        return std::ranges::count_if(
            village.people(), [&](const Civilian& one) { return glm::distance(one.position, at) < 20.0f; });
    };
    CHECK(village.people().size() == 21 * 21);
    CHECK(std::ranges::none_of(village.people(), [](const Civilian& one) {
        return glm::distance(one.position, {40, 0, 40}) < 4.0f;
    }));
    CHECK(round({40, 0, 40}) > 1.5 * static_cast<double>(round({-40, 0, -40})));
    CHECK(Village(peopled(Shapes().floor(9.0f), lattice(6, 6), std::nullopt)).people().empty());
    CHECK(Match({.horde = 0}).game.civilians().all().empty());
}

TEST_CASE("civilians in the arena ride its blocks, and walk on when they have settled") {
    Match match({.horde = 0, .civilians = 60});
    match.play("1\n0.1 reshape\n5");
    REQUIRE(match.all<BlocksSettled>().size() == 1);
    const std::span<const Civilian> people = match.game.civilians().all();
    const std::vector<Civilian> before(people.begin(), people.end());
    match.play("8");
    int walkers = 0;
    for (std::size_t i = 0; i < people.size(); ++i) {
        CHECK(std::abs(people[i].position.y - match.game.level().blocks()->floor_under(people[i].position)) <
              0.3f);
        walkers += people[i].travelled > before[i].travelled + 2.0f;
    }
    CHECK(walkers > 54);
}

TEST_CASE("civilians are part of the state, are the same on any number of threads, and allocate nothing") {
    Setup setup = crossroads(500);
    setup.horde = 30;
    setup.tuning.civilians.fear_radius = 8.0f;
    Match alone(setup);
    Match shared(setup, 3);
    alone.play("6");
    shared.play("6");
    CHECK(alone.game.state_hash() == shared.game.state_hash());

    const std::size_t mallocs = test::mallocs();
    const std::int64_t searches = alone.game.civilians().tally().searches;
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick) alone.game.tick({});
    CHECK(test::mallocs() == mallocs);
    CHECK(alone.game.civilians().tally().searches > searches + 100);

    setup.civilians = 0;
    Match empty(setup);
    empty.play("6");
    CHECK(empty.game.state_hash() != shared.game.state_hash());
    Hasher with, without;
    shared.game.horde().hash(with);
    empty.game.horde().hash(without);
    CHECK(with.value() == without.value());
}
