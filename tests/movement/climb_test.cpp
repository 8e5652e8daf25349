#include <doctest/doctest.h>

#include "movement/playground.hpp"
#include "support/near.hpp"

namespace swathe::movement {

using test::Near;
using test::Shapes;

namespace {

// Two metres up the west face of a climbable tower, 4 m square and 10 m high.
Playground on_a_tower() {
    Playground player(Shapes().floor(50.0f), {-1, 0, 0});
    player.add(Shapes().box({0, 0, -2}, {4, 10, 2}), SurfaceKind::climbable);
    REQUIRE(player.hold_until(Mode::climb, ahead(east)));
    player.hold(0.5f, ahead(east));
    return player;
}

MoveCommand strafe_right(glm::vec3 facing) {
    return {.wish = glm::cross(facing, up), .facing = facing};
}

}  // namespace

TEST_CASE("on a climbable face, forward is up at 4 m/s and strafing follows it, whatever the view") {
    for (const float off : {-70.0f, 0.0f, 55.0f}) {
        Playground player = on_a_tower();
        const glm::vec3 facing = look_direction(-90.0f + off);
        const glm::vec3 start = player.state.position;
        player.hold(1.0f, ahead(facing));
        CHECK(glm::distance(player.state.position, start + up * 4.0f) < 0.01f);
        player.hold(0.25f, strafe_right(facing));
        CHECK(glm::distance(player.state.position, start + glm::vec3(0, 4, 1)) < 0.01f);
    }
}

TEST_CASE("with no input a climber hangs on, and going back down returns to walking") {
    Playground player = on_a_tower();
    const glm::vec3 start = player.state.position;
    player.hold(3.0f, {.facing = east});
    CHECK(glm::distance(player.state.position, start) < 1e-3f);
    CHECK(player.hold_until(Mode::ground, {.wish = -east, .facing = east}));
    CHECK(player.airborne_ticks == 0);
}

TEST_CASE("a step of no time leaves a climber's speed as it was, with or without a grip") {
    Playground player = on_a_tower();
    MoveCommand gripping;
    gripping.grip = Grip{{0, 3, 0}, -east};
    for (const MoveCommand& command : {ahead(east), gripping}) {
        const MoveState state = step_movement(player.state, command, player.tuning, player, 0.0f).state;
        CHECK(state.mode == Mode::climb);
        CHECK(glm::distance(state.velocity, player.state.velocity) < 0.01f);
    }
}

TEST_CASE("nobody climbs while facing away") {
    Playground backward(Shapes().floor(50.0f), {-1, 0, 0});
    backward.add(Shapes().box({0, 0, -2}, {4, 10, 2}), SurfaceKind::climbable);
    backward.hold(1.0f, {.wish = east, .facing = -east});
    CHECK(backward.seconds_in(Mode::climb) == 0.0f);

    Playground player = on_a_tower();
    const float height = player.apex;
    const glm::vec3 hanging = player.state.position;
    player.hold(0.5f, strafe_right(-east));
    CHECK(glm::distance(player.state.position, hanging) < 1e-3f);
    player.hold(1.0f, ahead(-east));
    CHECK(player.apex == height);
}

TEST_CASE("reaching the top mantles, and a jump lets go") {
    Playground player = on_a_tower();
    REQUIRE(player.hold_until(Mode::mantle, ahead(east)));
    REQUIRE(player.hold_until(Mode::ground, ahead(east)));
    CHECK(player.state.position.y == Near{10.0f, 0.005f});

    Playground jumper = on_a_tower();
    jumper.hold(2.0f, with_jump({.facing = east}));
    CHECK(jumper.state.mode == Mode::ground);
    CHECK(jumper.state.position.x < -1.5f);
}

TEST_CASE("the top of a net, a fence or a ladder that stands above its roof is got over too") {
    for (const float thickness : {0.0f, 0.03f, 0.08f}) {
        for (const float roof : {0.01f, 5.0f}) {
            Playground player(Shapes().floor(50.0f).box({0.1f, 0, -5}, {20, roof, 5}), {-1, 0, 0});
            player.add(thickness > 0.0f ? Shapes().box({0, 0, -1}, {thickness, 6, 1})
                                        : Shapes().quad({0, 0, -1}, {0, 0, 1}, {0, 6, 1}, {0, 6, -1}),
                       SurfaceKind::climbable);
            player.hold(3.0f, ahead(east));
            CHECK(player.state.position.x > 2.0f);
            CHECK(player.state.position.y == Near{roof, 0.01f});
        }
    }
}

TEST_CASE("a climb follows an outer corner and an inner one") {
    Playground outer = on_a_tower();
    outer.hold(1.2f, strafe_right(east));
    CHECK(outer.state.mode == Mode::climb);
    CHECK(outer.state.position.z == Near{2.4f, 0.01f});
    CHECK(outer.state.position.x > 1.5f);

    Playground inner = on_a_tower();
    inner.add(Shapes().box({-9, 0, 1.5f}, {0, 10, 2}), SurfaceKind::climbable);
    inner.hold(1.2f, strafe_right(east));
    CHECK(inner.state.mode == Mode::climb);
    CHECK(inner.state.position.z == Near{1.1f, 0.01f});
    CHECK(inner.state.position.x < -3.0f);
}

TEST_CASE("a climber stops at the edge of a climbable patch on a plain wall") {
    Playground player(Shapes().floor(50.0f).box({0, 0, -20}, {4, 30, 20}), {-1, 0, 0});
    player.add(Shapes().quad({0, 0, -1}, {0, 0, 1}, {0, 6, 1}, {0, 6, -1}), SurfaceKind::climbable);
    player.hold(3.0f, ahead(east));
    player.hold(2.0f, strafe_right(east));
    CHECK(player.state.mode == Mode::climb);
    CHECK(player.state.position.y < 6.0f);
    CHECK(player.state.position.z < 1.4f);
}

TEST_CASE("a ledge is mantled from 2 m below it, and not from further") {
    for (const float below : {0.6f, 1.95f, 2.1f}) {
        Playground player(Shapes().box({0, 0, -5}, {9, 10, 5}), {-0.5f, 10.0f - below, 0});
        player.tick(ahead(east));
        CHECK((player.state.mode == Mode::mantle) == (below < 2.0f));
        CHECK(player.hold_until(Mode::ground, ahead(east)));
        CHECK(player.state.position.y == Near{10.0f, 0.005f});
    }
}

TEST_CASE("a mantle keeps the speed that it came with") {
    Playground player(Shapes().box({0, 0, -5}, {30, 10, 5}), {-3, 9, 0});
    player.state.velocity = east * 22.0f;
    REQUIRE(player.hold_until(Mode::ground, ahead(east)));
    CHECK(player.speed() == Near{22.0f, 0.01f});
}

TEST_CASE("a mantle under a low ceiling crouches or does not happen, and never ends inside anything") {
    for (const float room : {0.7f, 1.2f, 1.9f}) {
        Playground player(
            Shapes().floor(20.0f).box({0, 0, -5}, {9, 1.8f, 5}).box({-0.05f, 1.8f + room, -5}, {9, 20, 5}),
            {-0.5f, 0, 0});
        for (int tick = 0; tick < 70; ++tick) {
            player.tick({.wish = east, .jump = tick == 0, .facing = east});
            REQUIRE(player.least_gap() > -0.005f);
        }
        CHECK((player.state.position.x > 0.0f) == (room > 1.0f));
        CHECK(player.state.crouched == (room == 1.2f));
    }
}

}  // namespace swathe::movement
