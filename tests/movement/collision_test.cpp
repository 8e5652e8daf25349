#include <doctest/doctest.h>

#include "movement/playground.hpp"
#include "support/near.hpp"

namespace swathe::movement {
using test::Near;
using test::Shapes;

TEST_CASE("a sweep stops exactly where the capsule meets a face, an edge or a corner") {
    const Capsule capsule{{0.0f, 0.0f, 0.0f}, {0.0f, 1.0f, 0.0f}, 0.5f};
    const auto distance_to = [&](const Triangle& triangle) {
        const auto hit = sweep(capsule, east * 10.0f, Surface{triangle});
        return hit ? hit->fraction * 10.0f : -1.0f;
    };
    CHECK(distance_to({{5, -900, -900}, {5, -900, 900}, {5, 900, 0}}) == Near{4.5f, 1e-4f});
    CHECK(distance_to({{5, -9, 0.3f}, {5, 9, 0.3f}, {5, 0, 9}}) == Near{4.6f, 1e-4f});
    CHECK(distance_to({{5, 1.4f, 0}, {9, 9, 1}, {9, 9, -1}}) == Near{4.7f, 1e-4f});
    CHECK(distance_to({{5, -9, 0.51f}, {5, 9, 0.51f}, {5, 0, 9}}) == -1.0f);
}

TEST_CASE("a paper-thin wall or floor stops the player at 100 m/s") {
    Playground runner(Shapes().floor(100.0f).quad({20, 0, -9}, {20, 0, 9}, {20, 9, 9}, {20, 9, -9}));
    runner.tuning.run_speed = 100.0f;
    runner.state.velocity = east * 100.0f;
    runner.hold(1.0f, {.wish = east});
    CHECK(runner.state.position.x == Near{19.6f, contact_slop});

    Playground faller(Shapes().floor(100.0f), up * 30.0f);
    faller.state.velocity = -up * 100.0f;
    faller.hold(1.0f);
    CHECK(faller.state.position.y == Near{0.0f, contact_slop});
}

TEST_CASE("seams in a floor and a wall cost no speed, even a kilometre from the origin") {
    for (const float start : {0.0f, 1000.0f}) {
        Shapes blocks;
        for (int i = -1; i < 45; ++i) {
            const float x = start + static_cast<float>(i);
            blocks.box({x, -1.0f, -2.0f}, {x + 1.0f, 0.0f, 2.0f})
                .box({x, 0.0f, 0.4f}, {x + 1.0f, 3.0f, 2.0f});
        }
        Playground player(blocks, east * start);
        const MoveCommand lean{.wish = {0.8f, 0.0f, 0.6f}};
        player.hold(1.0f, lean);
        for (int tick = 0; tick < 180; ++tick) {
            const glm::vec3 before = player.state.position;
            player.tick(lean);
            REQUIRE((player.state.position.x - before.x) / tick_seconds == Near{8.0f, 0.02f});
            REQUIRE(player.state.position.y == Near{0.0f, contact_slop});
        }
    }
}

TEST_CASE("kerbs up to half a metre are walked over at any pace, and taller ones are not") {
    for (const float effort : {0.15f, 1.0f}) {
        for (const float height : {0.1f, 0.3f, 0.5f, 0.55f, 1.0f}) {
            CAPTURE(effort);
            CAPTURE(height);
            Playground player(Shapes().floor(50.0f).box({2.0f, 0.0f, -5.0f}, {50.0f, height, 5.0f}));
            player.hold(3.0f, {.wish = east * effort});
            CHECK(player.state.position.y == Near{height <= 0.5f ? height : 0.0f, 0.005f});
            CHECK(player.airborne_ticks == 0);
        }
    }
}

TEST_CASE("a 45-degree ramp is run up and down at full speed without leaving the ground") {
    Playground player(Shapes().floor(50.0f).slope({4, 0}, {8, 4}, 2.0f).box({8, 0, -2}, {30, 4, 2}));
    player.hold(1.5f, {.wish = east, .sprint = true});
    CHECK(player.state.position.y == Near{4.0f, 0.005f});
    CHECK(player.state.position.x > 18.5f);
    player.hold(2.0f, {.wish = -east, .sprint = true});
    CHECK(player.state.position.y == Near{0.0f, 0.005f});
    CHECK(player.airborne_ticks == 0);
}

TEST_CASE("standing ten seconds on a 30-degree ramp drifts under a millimetre") {
    Playground player(Shapes().slope({-10.0f, -5.7735f}, {10.0f, 5.7735f}, 5.0f), up);
    player.hold(1.0f);
    const glm::vec3 landed = player.state.position;
    player.hold(10.0f);
    CHECK(glm::distance(player.state.position, landed) < 0.001f);
    CHECK(landed.x == Near{0.0f, 0.001f});
}

TEST_CASE("a 60-degree slope cannot be climbed by running and jumping at it") {
    Playground player(Shapes().floor(50.0f).slope({2.0f, 0.0f}, {22.0f, 34.64f}, 9.0f));
    for (int press = 0; press < 30; ++press) player.hold(0.4f, {.wish = east, .jump = true});
    CHECK(player.apex < 5.2f);
}

TEST_CASE("a jump flush against a wall is as high as a free one") {
    Playground player(Shapes().floor(50.0f).box({0.4f, 0.0f, -5.0f}, {2.0f, 9.0f, 5.0f}));
    player.hold(1.0f, {.wish = east, .jump = true});
    CHECK(player.apex == Near{2.551f, 0.01f});
}

TEST_CASE("a gap a centimetre too narrow holds the player still and can be left") {
    Playground player(Shapes().floor(50.0f).box({2, 0, 0.395f}, {6, 4, 3}).box({2, 0, -3}, {6, 4, -0.395f}));
    player.hold(1.0f, {.wish = east});
    const glm::vec3 stuck = player.state.position;
    for (int tick = 0; tick < 60; ++tick) {
        player.tick({.wish = east});
        REQUIRE(glm::distance(player.state.position, stuck) < 0.001f);
    }
    CHECK(stuck.x < 2.0f);
    player.hold(0.5f, {.wish = -east});
    CHECK(player.state.position.x < -1.0f);
}

TEST_CASE("a pit with 70-degree sides holds the player still and can be jumped out of") {
    Playground player(
        Shapes().slope({-1.0f, 0.0f}, {0.0f, -2.747f}, 5.0f).slope({0.0f, -2.747f}, {1.0f, 0.0f}, 5.0f),
        {0.3f, 0.0f, 0.0f});
    player.hold(2.0f);
    const glm::vec3 rest = player.state.position;
    player.hold(1.0f);
    CHECK(glm::distance(player.state.position, rest) < 0.001f);
    CHECK(player.state.mode == Mode::ground);
    player.hold(0.5f, {.jump = true});
    CHECK(player.state.position.y > 0.0f);
}

}  // namespace swathe::movement
