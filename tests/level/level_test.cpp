#include "level/level.hpp"

#include <doctest/doctest.h>

#include "core/random.hpp"
#include "core/time.hpp"
#include "crowd/flow.hpp"
#include "movement/movement.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::level;
using test::Near;

namespace {

struct Arena {
    crowd::Workers workers{1};
    Level level;
    movement::MoveTuning tuning;

    explicit Arena(std::uint64_t seed, int size = usual_arena) : level(Blocks(seed, size), workers) {}

    [[nodiscard]] glm::vec3 on_floor(glm::vec3 point) const {
        return {point.x, level.blocks()->floor_under(point), point.z};
    }
    Change step() { return level.step(tick_seconds, workers); }
    void move(movement::MoveState& body, const movement::MoveCommand& command = {}) const {
        body = movement::step_movement(body, command, tuning, level.world(), tick_seconds).state;
    }
};

}  // namespace

TEST_CASE("the navmesh and the walk field both reach every block, at its true height") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        const int size = seed < 20 ? usual_arena : static_cast<int>(seed) - 12;
        const Arena arena(seed, size);
        const nav::Navigation& navigation = *arena.level.navigation();
        crowd::Flow flow;
        flow.reset(navigation.field);
        std::vector<glm::vec3> route;
        arena.level.blocks()->layout().for_each_place([&](Place at) {
            const glm::vec3 goal = arena.on_floor(centre_of(at, size) + 0.1f);
            navigation.route({0, 0, 0}, goal, route);
            REQUIRE(route.size() >= 2);
            REQUIRE(glm::distance(route.back(), goal) < 0.01f);
            // Drops only lead down, so it is the way up to a block that needs the ramps.
            if (goal.y < block_size || (at.x + at.y) % 5 != 0) return;
            flow.complete(navigation.field, goal);
            REQUIRE(std::ranges::all_of(flow.arrows(), &crowd::Arrow::reaches));
        });
    }
}

TEST_CASE("a body that follows a route arrives") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Arena arena(seed);
        arena.tuning.pad_speed = 0.0f;
        const glm::vec3 goal = arena.on_floor({38, 0, -38});
        movement::MoveState body{.position = arena.on_floor({-38, 0, 38}) + up};
        std::vector<glm::vec3> route;
        arena.level.navigation()->route(body.position, goal, route);
        for (const glm::vec3 corner : route) {
            for (int tick = 0; tick < 1500 && glm::length(horizontal(corner - body.position)) > 0.15f;
                 ++tick) {
                arena.move(body, {.wish = 0.6f * glm::normalize(horizontal(corner - body.position))});
            }
        }
        CHECK_MESSAGE(glm::distance(body.position, goal) < 0.4f, seed);
    }
}

TEST_CASE("a reshape takes under four seconds, locks navigation all the while, and builds it once") {
    Arena arena(1);
    const Layout before = arena.level.blocks()->layout();
    arena.level.reshape(usual_arena);
    int ticks = 0;
    bool lay_flat = false;
    for (Change change = Change::none; change != Change::settled && ticks < 1000; ++ticks) {
        REQUIRE(arena.level.navigation() == nullptr);
        REQUIRE(arena.level.navigation_builds() == 1);
        arena.level.reshape(usual_arena);
        change = arena.step();
        if (change == Change::started_rising)
            lay_flat = arena.level.world().is_clear({-39, 0.01f, -39}, {39, 0.01f, 39});
    }
    CHECK(ticks < 4 * ticks_per_second);
    CHECK(lay_flat);
    CHECK(arena.level.navigation() != nullptr);
    CHECK(arena.level.navigation_builds() == 2);
    CHECK(arena.level.blocks()->layouts() == 2);
    CHECK((arena.level.blocks()->layout() != before));
}

TEST_CASE("the rise is a ripple, from the centre outward") {
    Arena arena(1);
    arena.level.reshape(usual_arena);
    while (arena.step() != Change::started_rising) {
    }
    for (int tick = 0; tick < 30; ++tick) arena.step();
    CHECK(arena.level.blocks()->pose({10, 10}).height > 0.3f);
    CHECK(arena.level.blocks()->pose({0, 0}).height == 0.0f);
}

TEST_CASE("standing on a block, a seam or a corner through 100 reshapes never sinks or falls through") {
    Arena arena(5, 12);
    std::vector<movement::MoveState> bodies;
    for (const glm::vec3 place :
         {glm::vec3(14, 0, -14), {12, 0, 14}, {-16, 0, 12}, {-13, 0, -16.2f}, {23.5f, 0, 23.5f}}) {
        bodies.push_back({.position = place + up * 20.0f});
        for (int tick = 0; tick < 120; ++tick) arena.move(bodies.back());
    }
    float deepest = 0.0f;
    int ticks_off_the_ground = 0;
    for (int reshape = 0; reshape < 100; ++reshape) {
        arena.level.reshape(12);
        for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
            arena.step();
            for (movement::MoveState& body : bodies) {
                arena.move(body);
                deepest = std::max(deepest, arena.on_floor(body.position).y - body.position.y);
            }
            if (bodies.front().mode != movement::Mode::ground) ++ticks_off_the_ground;
        }
    }
    CHECK(deepest < 0.02f);
    CHECK(ticks_off_the_ground == 0);
}

TEST_CASE("running and jumping about through reshapes never ends under the floor or past the barrier") {
    Arena arena(9, 10);
    Random random(1, "test");
    movement::MoveState body;
    movement::MoveCommand command{.sprint = true};
    for (int tick = 0; tick < 300 * ticks_per_second; ++tick) {
        if (tick % 300 == 0) arena.level.reshape(10);
        if (tick % 70 == 0) command.wish = look_direction(random.between(0.0f, 360.0f));
        command.jump = random.chance(0.02f);
        arena.step();
        arena.move(body, command);
        REQUIRE(body.position.y > arena.on_floor(body.position).y - 0.05f);
        REQUIRE(std::max(std::abs(body.position.x), std::abs(body.position.z)) < 19.65f);
    }
}

TEST_CASE("the course's towers stand in the same places with any compiler") {
    const Stage course = make_course();
    const auto tower = std::ranges::find(course.slabs, Slab::Kind::tower, &Slab::kind);
    REQUIRE((tower != course.slabs.end()));
    CHECK((tower->max == glm::vec3(-44, 12, 256)));
}

TEST_CASE("a wider arena moves its barrier and its navigation out") {
    Arena arena(1);
    arena.level.reshape(26);
    while (arena.step() != Change::settled) {
    }
    CHECK(arena.level.bounds().max.x == 52.0f);
    std::vector<glm::vec3> route;
    arena.level.navigation()->route({0, 0, 0}, arena.on_floor({50, 0, 50}), route);
    CHECK_FALSE(route.empty());
    movement::MoveState body{.position = {50, 60, 0}};
    for (int tick = 0; tick < 60; ++tick) arena.move(body, {.wish = {1, 0, 0}});
    CHECK(body.position.x == Near{51.6f, 0.02f});
}
