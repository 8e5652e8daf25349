#include <doctest/doctest.h>

#include "movement/playground.hpp"
#include "support/near.hpp"

namespace swathe::movement {

using test::Near;
using test::Shapes;

TEST_CASE("a dash goes 45 m/s for 0.18 s the way of the input, or forward with none") {
    Playground player(Shapes().floor(100.0f));
    player.hold(0.1f, with_dash({.wish = east}));
    CHECK(player.state.mode == Mode::dash);
    CHECK(player.state.velocity.x == Near{45.0f, 1e-3f});
    player.hold(5.0f * tick_seconds, {.wish = -east});
    CHECK(player.state.position.x == Near{45.0f * 0.18f, 0.05f});
    player.hold(0.5f);
    CHECK(player.seconds_in(Mode::dash) == Near{0.18f, 0.01f});
    player.hold(0.1f, with_dash({}));
    CHECK(player.state.velocity.z == Near{-45.0f, 1e-3f});
}

TEST_CASE("one charge returns after 1 s, but spending both costs 2.3 s") {
    Playground player(Shapes().floor(100.0f));
    player.hold(0.98f, with_dash({}));
    CHECK(player.state.dash.spent == 1);
    player.hold(0.04f);
    CHECK(player.state.dash.spent == 0);
    player.hold(0.3f, with_dash({}));
    player.hold(1.2f, with_dash({}));
    player.hold(1.08f, with_dash({}));
    CHECK(player.seconds_in(Mode::dash) == Near{3 * 0.18f, 0.02f});
    CHECK(player.state.dash.spent == 2);
    player.hold(0.04f);
    CHECK(player.state.dash.spent == 0);
}

TEST_CASE("a dash follows ramps up and down with no bounce, launch or loss") {
    for (const float way : {1.0f, -1.0f}) {
        Playground player(Shapes().floor(50.0f).slope({0, 0}, {3, 3}, 5.0f).slope({3, 3}, {50, 3}, 5.0f),
                          way > 0.0f ? -east : glm::vec3(4, 3, 0));
        for (int tick = 0; tick < 11; ++tick) {
            player.tick({.wish = east * way, .dash = tick == 0});
            REQUIRE(glm::length(player.state.velocity) == Near{45.0f, 0.01f});
            REQUIRE(player.least_gap() < 0.005f);
        }
        player.hold(0.5f);
        CHECK(player.airborne_ticks == 0);
        CHECK(player.state.position.y == Near{way > 0.0f ? 3.0f : 0.0f, 0.005f});
    }
}

TEST_CASE("a dash takes a flight of stairs, up or down, from wherever it starts") {
    for (const glm::vec2 stair : {glm::vec2(0.28f, 0.17f), {0.3f, 0.2f}, {0.5f, 0.25f}}) {
        Shapes stairs;
        stairs.floor(50.0f);
        for (int i = 0; i < 40; ++i)
            stairs.box({stair.x * static_cast<float>(i), 0, -3},
                       {40, stair.y * static_cast<float>(i + 1), 3});
        for (int trial = 0; trial < 16; ++trial) {
            const bool upward = trial % 2 == 0;
            const float back = 0.5f + 0.11f * static_cast<float>(trial);
            Playground player(
                stairs, upward ? -east * back : glm::vec3(39.0f * stair.x + back, 40.0f * stair.y, 0.0f));
            const glm::vec3 start = player.state.position;
            player.hold(0.2f, with_dash({.wish = upward ? east : -east}));
            CHECK(glm::distance(player.state.position, start) > 7.3f);
            CHECK(player.state.mode == Mode::ground);
        }
    }
}

TEST_CASE("a dash in the air is level, and ends at run speed as gravity resumes") {
    Playground player(Shapes().floor(100.0f), up * 30.0f);
    player.hold(0.5f);
    const float height = player.state.position.y;
    player.hold(11.0f * tick_seconds, with_dash({.wish = east}));
    CHECK(player.state.position.y == height);
    CHECK(player.state.velocity.y == 0.0f);
    player.tick({});
    CHECK(player.speed() == Near{10.0f, 1e-3f});
    CHECK(player.state.velocity.y == Near{-19.6f * tick_seconds, 1e-3f});
}

TEST_CASE("dashing into a sharp wedge neither shakes nor escapes") {
    Playground player(Shapes()
                          .floor(50.0f)
                          .quad({0, 0, -1.5f}, {8, 0, 0}, {8, 9, 0}, {0, 9, -1.5f})
                          .quad({0, 0, 1.5f}, {0, 9, 1.5f}, {8, 9, 0}, {8, 0, 0}));
    player.hold(0.3f, with_dash(ahead(east)));
    const glm::vec3 stuck = player.state.position;
    CHECK(stuck.x == Near{5.83f, 0.05f});
    for (int tick = 0; tick < 30; ++tick) {
        player.tick({.wish = east, .dash = tick == 0, .facing = east});
        REQUIRE(glm::distance(player.state.position, stuck) < 0.005f);
    }
}

TEST_CASE("a slide starts at 20 m/s and loses only 3 m/s each second, and a jump keeps its speed") {
    Playground player(Shapes().floor(200.0f));
    player.hold(0.3f, ahead(east));
    player.hold(1.0f, with_crouch({}));
    CHECK(player.state.mode == Mode::slide);
    CHECK(player.speed() == Near{17.0f, 0.01f});
    player.hold(0.5f, with_jump(ahead(east)));
    CHECK(player.state.mode == Mode::air);
    CHECK(player.speed() == Near{17.0f, 0.01f});
}

TEST_CASE("crouching below 6 m/s is only a slow walk") {
    Playground player(Shapes().floor(100.0f));
    player.hold(0.3f, {.wish = 0.55f * east});
    player.hold(1.0f, with_crouch({.wish = east}));
    CHECK(player.seconds_in(Mode::slide) == 0.0f);
    CHECK(player.speed() == Near{4.5f, 1e-3f});
}

TEST_CASE("the boost cannot be spammed") {
    Playground player(Shapes().floor(500.0f));
    for (int tap = 0; tap < 20; ++tap) {
        player.hold(0.25f, ahead(east));
        player.hold(0.25f, with_crouch(ahead(east)));
        CHECK(player.speed() == Near{tap == 0 ? 19.25f : 9.25f, 0.01f});
    }
}

TEST_CASE("a slope adds gravity's share to a slide, up to 30 m/s, and the flat at its foot keeps it") {
    Playground player(Shapes().slope({-5, 52.5f}, {100, 0}, 20.0f).slope({100, 0}, {300, 0}, 20.0f),
                      up * 51.0f);
    player.hold(0.6f, ahead(east));
    player.hold(1.0f, with_crouch({}));
    CHECK(glm::length(player.state.velocity) == Near{20.0f + 19.6f / std::sqrt(5.0f) - 3.0f, 0.05f});
    while (player.state.position.x < 101.0f && player.state.mode == Mode::slide) player.tick(with_crouch({}));
    CHECK(player.speed() == Near{29.9f, 0.1f});
}

TEST_CASE("a dash chains into a slide at the slide's top speed") {
    Playground player(Shapes().floor(200.0f));
    player.hold(0.2f, with_crouch(with_dash({.wish = east})));
    CHECK(player.state.mode == Mode::slide);
    CHECK(player.speed() == Near{30.0f, 0.1f});
}

TEST_CASE("crouching walks under a low ceiling, and does not stand up into it") {
    Playground player(Shapes().floor(50.0f).box({2, 1.2f, -5}, {8, 3, 5}));
    player.hold(1.0f, {.wish = east});
    CHECK(player.state.position.x < 1.7f);
    player.hold(0.6f, with_crouch({.wish = east}));
    player.hold(0.5f, with_jump({}));
    CHECK(player.state.crouched);
    CHECK(player.least_gap() > -0.005f);
    player.hold(1.5f, {.wish = east});
    CHECK_FALSE(player.state.crouched);
}

TEST_CASE("a dodge in the air is all but instant") {
    Playground player(Shapes().floor(100.0f));
    player.hold(0.3f, ahead(east));
    player.hold(0.1f, with_jump(ahead(east)));
    player.hold(0.2f, {.wish = {0, 0, 1}, .facing = east});
    CHECK(player.state.velocity.x < 1.0f);
    CHECK(player.state.velocity.z > 9.0f);
}

TEST_CASE("crouching high in the air slams, and tells how far it fell; lower down it does not") {
    Playground player(Shapes().floor(50.0f), up * 12.0f);
    REQUIRE(player.hold_until(Mode::ground, with_crouch({})));
    CHECK(player.events.slam_fall.value_or(0.0f) == Near{12.0f, 0.05f});
    CHECK(player.seconds_in(Mode::slam) == Near{0.3f, 0.03f});
    player.hold(0.5f, with_jump({}));
    player.tick(with_crouch({}));
    CHECK(player.state.mode == Mode::air);
}

TEST_CASE("a pad throws the player up, with the run's speed, even one who jumps as they reach it") {
    for (const bool jumps : {false, true}) {
        Playground player(Shapes().floor(100.0f));
        player.add(Shapes().box({3, 0, -1}, {5, 0.05f, 1}), SurfaceKind::pad);
        while (player.state.footing.kind != SurfaceKind::pad && player.state.position.x < 6.0f)
            player.tick(ahead(east));
        player.hold(1.5f, {.wish = east, .jump = jumps});
        CHECK(player.apex == Near{22.0f * 22.0f / (2.0f * 19.6f), 0.1f});
        CHECK(player.speed() == Near{10.0f, 0.01f});
    }
}

}  // namespace swathe::movement
