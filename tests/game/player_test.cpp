#include <doctest/doctest.h>

#include "core/error.hpp"
#include "game/match.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;
using test::Near;

TEST_CASE("the player runs at 10 m/s where the view faces, no faster diagonally, and sprints at 13") {
    Match match({.horde = 0, .start = glm::vec3(2, 0, 8)});
    match.play("0.4 forward pitch=-70");
    CHECK(match.game.player().motion().velocity.z == Near{-10.0f, 1e-3f});
    match.play("0.4 forward right yaw=90");
    CHECK(glm::length(match.game.player().motion().velocity) == Near{10.0f, 1e-3f});
    CHECK(yaw_of(match.game.player().motion().velocity) == Near{45.0f, 0.01f});
    match.play("0.5 back sprint");
    CHECK(match.game.player().motion().velocity.z == Near{13.0f, 1e-3f});
}

TEST_CASE("pitch is clamped short of straight up") {
    Match match({.horde = 0});
    match.play("0.1 pitch=170");
    CHECK(match.game.player().pitch() == 89.0f);
}

TEST_CASE("a run starts on the ground, and holding jump jumps once") {
    Match match({.horde = 0});
    match.play("0.2");
    CHECK(match.entries.empty());
    match.play("2 jump");
    CHECK(match.all<Jumped>().size() == 1);
    CHECK(match.all<Landed>().size() == 1);
}

TEST_CASE("footsteps come every 2.5 m, left and right in turn, at any speed") {
    for (const std::string_view lines : {"2.1 forward", "1.65 forward sprint"}) {
        Match match({.horde = 0, .start = glm::vec3(0, 0, 10)});
        match.play(lines);
        const auto steps = match.all<Footstep>();
        REQUIRE(steps.size() == 8);
        CHECK(glm::distance(steps.front().position, steps.back().position) == Near{7 * 2.5f, 0.25f});
        CHECK(steps[0].left_foot != steps[1].left_foot);
    }
}

TEST_CASE("with tracking, the eye is the head and the aim is the gun hand") {
    Match match({.horde = 0, .vr = true});
    const Transform hand{{0.3f, 1.2f, -0.4f}, look_rotation(90.0f)};
    match.tick({.yaw = 90.0f, .tracking = Tracking{{.position = {0.0f, 1.4f, 0.0f}}, {}, {hand}}});
    CHECK(match.game.player().eye().position.y == Near{1.4f, 0.01f});
    CHECK(match.game.player().aim().position.x == Near{-0.4f, 0.01f});
    CHECK(match.game.player().aim().forward().z == Near{1.0f, 1e-4f});
}

TEST_CASE("a start inside a block is lifted onto it, and one outside the arena is refused") {
    const Match match({.horde = 0, .start = glm::vec3(38, -5, 38)});
    CHECK(match.game.player().position().y ==
          Near{match.game.level().blocks()->floor_under({38, 0, 38}), 0.01f});
    CHECK_THROWS_WITH_AS(Match({.start = glm::vec3(41, 0, 0)}), doctest::Contains("within 40"), InputError);
}

TEST_CASE("a player who stands still dies in the first wave, and then obeys nothing") {
    Match match({});
    match.play("30");
    CHECK(match.all<PlayerDied>().size() == 1);
    CHECK(match.game.player().health() == 0.0f);
    CHECK(match.game.wave() == 1);
    match.play("1 fire jump");
    CHECK(match.all<Shot>().empty());
    CHECK(match.all<Jumped>().empty());
}

TEST_CASE("a pack slows whoever wades through it") {
    Match match({.horde = 1500, .invulnerable = true});
    match.play("8\n1 forward");
    CHECK(match.game.player().position().z == Near{-4.0f, 2.5f});
}
