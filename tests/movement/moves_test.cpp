#include <doctest/doctest.h>

#include "movement/playground.hpp"
#include "support/near.hpp"

namespace swathe::movement {
using test::Near;
using test::Shapes;

constexpr float jump_height = 10.0f * 10.0f / (2.0f * 19.6f);

TEST_CASE("the player runs at 10 m/s, sprints at 13 and stops when let go") {
    Playground player(Shapes().floor(100.0f));
    player.hold(0.5f, {.wish = east});
    CHECK(player.speed() == Near{10.0f, 1e-4f});
    player.hold(0.5f, {.wish = east, .sprint = true});
    CHECK(player.speed() == Near{13.0f, 1e-4f});
    player.hold(0.2f);
    CHECK(player.speed() == 0.0f);
    CHECK(player.airborne_ticks == 0);
}

TEST_CASE("a standing jump peaks at 2.55 m, is airborne at the top and lands again") {
    Playground player(Shapes().floor(10.0f));
    player.hold(0.5f, {.jump = true});
    CHECK(player.state.mode == Mode::air);
    player.hold(1.0f);
    CHECK(player.apex == Near{jump_height, 0.01f});
    CHECK(player.state.mode == Mode::ground);
    CHECK(player.state.position.y == Near{0.0f, contact_slop});
}

TEST_CASE("there is one more jump in the air, and the ground gives it back") {
    Playground player(Shapes().floor(10.0f));
    for (int press = 0; press < 3; ++press) player.hold(0.5f, {.jump = true});
    CHECK(player.jumps == 2);
    CHECK(player.apex == Near{2.0f * jump_height, 0.02f});
    player.hold(2.0f);
    for (int press = 0; press < 2; ++press) player.hold(0.5f, {.jump = true});
    CHECK(player.jumps == 4);
}

TEST_CASE("a jump just after running off an edge leaves the air jump unspent") {
    Playground player(Shapes().floor(2.0f));
    while (player.state.mode == Mode::ground) player.tick({.wish = east});
    player.hold(0.1f, {.wish = east});
    player.tick({.jump = true});
    CHECK(player.jumps == 1);
    CHECK(player.state.air_jumps_used == 0);
}

TEST_CASE("a jump pressed just before landing happens on landing") {
    Playground player(Shapes().floor(10.0f));
    player.tuning.air_jumps = 0;
    player.hold(0.95f, {.jump = true});
    REQUIRE(player.state.mode == Mode::air);
    player.hold(0.2f, {.jump = true});
    CHECK(player.jumps == 2);
}

TEST_CASE("the player can turn right round within one jump, and keeps momentum with no input") {
    Playground player(Shapes().floor(100.0f));
    player.hold(0.5f, {.wish = east});
    player.hold(0.3f, {.jump = true});
    CHECK(player.state.velocity.x == Near{10.0f, 1e-4f});
    player.hold(0.4f, {.wish = -east});
    CHECK(player.state.mode == Mode::air);
    CHECK(player.state.velocity.x == Near{-10.0f, 1e-4f});
}

TEST_CASE("there is a footstep every 2.5 m at any speed, and none against a wall") {
    for (const float effort : {0.3f, 1.0f}) {
        Playground player(Shapes().floor(100.0f).box({26.0f, 0.0f, -5.0f}, {27.0f, 4.0f, 5.0f}));
        player.hold(12.0f, {.wish = east * effort});
        CHECK(player.state.position.x == Near{25.6f, 0.005f});
        CHECK(player.footsteps == 10);
    }
}

TEST_CASE("a floor carries the player up, down and along") {
    for (const glm::vec3 velocity : {glm::vec3(0, 20, 0), glm::vec3(0, -20, 0), glm::vec3(3, 0, 0)}) {
        Playground player(Shapes().box({-2.0f, -4.0f, -2.0f}, {2.0f, 0.0f, 2.0f}));
        for (Surface& surface : player.surfaces) surface.velocity = velocity;
        player.hold(1.0f);
        CHECK(glm::distance(player.state.position, velocity) < 0.06f);
        CHECK(player.airborne_ticks == 0);
        CHECK(player.footsteps == 0);
    }
}

TEST_CASE("a jump leaves a floor that is rising or sinking") {
    for (const float speed : {-8.0f, 12.0f}) {
        Playground player(Shapes().floor(5.0f));
        for (Surface& surface : player.surfaces) surface.velocity = up * speed;
        player.hold(0.2f);
        player.hold(0.4f, {.jump = true});
        CHECK(player.state.position.y - player.surfaces[0].triangle.a.y > 2.0f);
    }
}

}  // namespace swathe::movement
