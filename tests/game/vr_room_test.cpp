#include "forge/giant/frame.hpp"
#include "game/duel.hpp"
#include "game/wearer.hpp"

namespace swathe::test {
namespace {

using movement::Mode;

Shapes yard_with_a_thin_wall() {
    return yard().box({-9.0f, 0.0f, -1.05f}, {9.0f, 4.0f, -1.0f});
}

Shapes yard_with_a_bar(float height) {
    return yard().box({-9.0f, height, -12.0f}, {9.0f, 4.0f, -8.0f});
}

TEST_CASE("walking about the room takes the body along, with no speed, while the world stands still") {
    for (const float time_scale : {1.0f, 0.2f}) {
        Wearer wearer(yard());
        wearer.time_scale = time_scale;
        wearer.play("0.1 yaw=90\n1 head=0,1.6,-1.5,70,-30,10\n0.5 head=1,1.3,-1.5");
        CHECK(glm::distance(wearer.feet(), {-1.5f, 0.0f, -1.0f}) < 0.002f);
        CHECK(wearer.player.motion().velocity == glm::vec3(0.0f));
        CHECK(wearer.drift < 1e-5f);
        CHECK(wearer.entries.empty());
    }
}

TEST_CASE("a walk during a pause is kept, and the world does not jump as play resumes") {
    Wearer wearer(yard());
    wearer.tick({.tracking = game::Tracking()});
    wearer.tick({.tracking = game::Tracking{.head = {{1.2f, 1.6f, -0.5f}}, .resumed = true}});
    CHECK(glm::distance(wearer.feet(), {1.2f, 0.0f, -0.5f}) < 0.002f);
    CHECK(wearer.drift < 1e-5f);
}

TEST_CASE("a head that wavers about the height of a duck stays ducked") {
    Wearer wearer(yard());
    wearer.play("0.5 head=0,1.08,0\n0.3 head=0,1.14,0");
    CHECK(wearer.player.motion().crouched);
    wearer.play("0.3 head=0,1.25,0");
    CHECK(!wearer.player.motion().crouched);
}

TEST_CASE("the head starts over the start, and stays where it is when tracking jumps") {
    Wearer wearer(yard());
    wearer.play("0 head=2,1.7,-3\n0.1 yaw=40");
    CHECK(glm::distance(wearer.head(), up * 1.7f) < 0.002f);
    wearer.play("0 head=-1,1.7,0.5\n0.0167");
    for (const float lag : {0.0f, 0.5f, 1.0f}) CHECK(glm::distance(wearer.head(lag), up * 1.7f) < 0.002f);
    CHECK(glm::length(wearer.feet()) < 0.002f);
    wearer.play("0.5 head=-1,1.7,0");
    CHECK(glm::distance(wearer.feet(), look_direction(40.0f) * 0.5f) < 0.003f);
}

TEST_CASE("turning pivots about the head, in a frame that is ahead of the tick too") {
    Wearer wearer(yard());
    wearer.play("1 head=1.5,1.6,1");
    const glm::vec3 head = wearer.head();
    CHECK(glm::distance(wearer.player.room(0.0f, 45.0f).apply({1.5f, 1.6f, 1.0f}), head) < 1e-4f);
    for (const char* turn : {"0.0167 yaw=45", "0.0167 yaw=47"}) {
        wearer.play(turn);
        for (const float lag : {0.0f, 0.5f}) CHECK(glm::distance(wearer.head(lag), head) < 1e-4f);
    }
    CHECK(yaw_of(wearer.player.room(0.5f).forward()) == Near{46.0f, 0.01f});
}

TEST_CASE("the stick goes the way that the head faces, even as it looks straight up or down") {
    for (const int pitch : {0, -60, -90, 90, -100}) {
        Wearer wearer(yard());
        wearer.play("0 head=0,1.6,0,60," + std::to_string(pitch) + ",0\n0.3 forward yaw=30");
        CHECK(wearer.player.yaw() == Near{90.0f, 0.1f});
        CHECK(wearer.player.motion().velocity.x == Near{-10.0f, 0.01f});
    }
}

TEST_CASE("leaning over a ledge, or along it, drops nobody, but walking off it does") {
    Wearer wearer(yard().box({-9.0f, 0.0f, -1.0f}, {9.0f, 5.0f, 9.0f}), {}, up * 5.0f);
    wearer.play("1.5 head=0,1.4,-1.45\n2 head=2,1.4,-1.45\n1");
    CHECK(wearer.feet().x == Near{2.0f, 0.2f});
    CHECK(wearer.drift < 0.001f);
    wearer.play("0.5 head=2,1.6,-1.8\n1.5");
    CHECK(wearer.feet().y == Near{0.0f, 0.01f});
}

TEST_CASE("a step eases the room up, while a ramp is followed with no lag") {
    Wearer stepping(yard().box({-9.0f, 0.0f, -30.0f}, {9.0f, 0.45f, -2.0f}));
    stepping.play("0.6 forward\n1");
    CHECK(stepping.head().y == Near{2.05f, 0.005f});
    CHECK(stepping.jolt < 0.08f);

    Wearer walking(yard().box({-9.0f, 0.0f, -30.0f}, {9.0f, 0.3f, -1.0f}));
    walking.play("1.5 head=0,1.6,-1.5\n1");
    CHECK(walking.head().y == Near{1.9f, 0.005f});
    CHECK(walking.jolt < 0.02f);

    Wearer climbing(yard().slope({2.0f, 0.0f}, {22.0f, 20.0f}, 5.0f));
    climbing.play("1.2 right");
    CHECK(climbing.feet().y > 5.0f);
    CHECK(climbing.head().y - climbing.feet().y == Near{1.6f, 0.02f});
}

TEST_CASE("a head pushed into a wall fades to black, and stays so on the other side") {
    Wearer wearer(yard_with_a_thin_wall());
    wearer.play("0.1\n1 head=0,1.6,-0.84");
    CHECK(wearer.darkest == 0.0f);
    wearer.play("0.1 head=0,1.6,-0.895");
    CHECK(wearer.blindness() == Near{0.5f, 0.05f});
    wearer.play("0.5 head=0,1.6,-1.35\n1");
    CHECK(wearer.blindness() == 1.0f);
    CHECK(wearer.drift < 0.002f);
    wearer.play("1 head=0,1.6,0");
    CHECK(wearer.blindness() == 0.0f);
    CHECK(glm::length(wearer.feet()) < 0.003f);
}

TEST_CASE("nobody walks through a wall or is left in the dark, however far they go or long they stay") {
    for (const char* lines : {"1 head=0,1.6,-4\n0.6", "1 head=0,1.6,-1.2\n3.5"}) {
        Wearer wearer(yard_with_a_thin_wall());
        wearer.play(lines);
        CHECK(wearer.darkest == 1.0f);
        CHECK(wearer.blindness() == 0.0f);
        CHECK(wearer.head().z == Near{-0.84f, 0.03f});
    }
}

TEST_CASE("ducking fits under a bar without a slide or a slam, and standing up into it is dark for a while") {
    Wearer wearer(yard_with_a_bar(1.3f));
    wearer.play("0.3 forward\n0.2 forward head=0,1,0\n1.2 forward");
    CHECK(wearer.head().y == Near{1.0f, 0.002f});
    CHECK(wearer.feet().z == Near{-9.7f, 1.0f});
    CHECK(wearer.darkest == 0.0f);
    CHECK_FALSE(wearer.used(Mode::slide));
    wearer.play("0.5 head=0,1.6,0");
    CHECK(wearer.blindness() == 1.0f);
    wearer.play("3");
    wearer.darkest = 0.0f;
    wearer.play("1");
    CHECK(wearer.darkest == 0.0f);

    Wearer falling(yard(), {}, up * 20.0f);
    falling.play("0.3 head=0,0.9,0\n2");
    CHECK_FALSE(falling.used(Mode::slam));
}

TEST_CASE("the crouch control lowers the room, in time for the lowest bar however late it comes") {
    for (const char* run_up : {"0.4 forward sprint", "0.63 forward sprint", "1.5 forward"}) {
        Wearer wearer(yard_with_a_bar(1.02f));
        wearer.play("0 head=0,1.8,0");
        wearer.play(run_up);
        wearer.play("0.3 forward crouch\n1.5 forward\n1");
        CHECK(wearer.feet().z < -13.0f);
        CHECK(wearer.head().y == Near{1.8f, 0.002f});
        CHECK(wearer.darkest == 0.0f);
    }
}

TEST_CASE("a tall player's jump into a ceiling is not dark") {
    Wearer wearer(yard().floor(9.0f, 3.0f));
    wearer.play("0 head=0,1.9,0\n1.5 jump");
    CHECK(wearer.all<game::Landed>().size() == 1);
    CHECK(wearer.darkest == 0.0f);
}

TEST_CASE("a wall run goes on as the head looks about, whether the stick follows the head or the run") {
    for (const char* looking : {"0.2 forward head=0,1.6,0,-90,0,0\n0.6 forward",
                                "0 head=0,1.6,0,-90,0,0\n0.4 left\n0 head=0,1.6,0,180,0,0\n0.4 back"}) {
        Wearer wearer(yard().box({-1.6f, 0.0f, -50.0f}, {-0.6f, 9.0f, 5.0f}));
        wearer.play("0.3 forward\n0.3 forward jump");
        REQUIRE(wearer.mode() == Mode::wall_run);
        wearer.play(looking);
        CHECK(wearer.mode() == Mode::wall_run);
        CHECK(wearer.all<game::MoveChanged>().back().tick < 36);
        CHECK(wearer.darkest == 0.0f);
    }
}

TEST_CASE("death leaves the room where it was, though the head was turned and the body crouched") {
    Match match({.vr = true});
    const game::Script script("test", "0 head=0.3,1.6,0,50,-20,0\n1 crouch yaw=20");
    while (match.game.player().alive() && match.game.ticks() < 3600) match.tick(script.at(0));
    REQUIRE_FALSE(match.game.player().alive());
    const Transform room = match.game.player().room();
    for (int tick = 0; tick < 60; ++tick) match.tick(script.at(0));
    CHECK(glm::distance(match.game.player().room().apply(glm::vec3(1.0f)), room.apply(glm::vec3(1.0f))) <
          1e-4f);
}

TEST_CASE("the room rides a block as the arena reshapes, while its player walks about") {
    Match match({.seed = 3, .horde = 0, .start = glm::vec3(38.0f, 0.0f, 38.0f), .vr = true});
    const float began = match.game.player().position().y;
    const game::Script script("test", "0.1 reshape\n5 head=-1,1.6,-1");
    float furthest = 0.0f;
    for (std::int64_t tick = 0; tick < script.ticks(); ++tick) {
        match.tick(script.at(tick));
        const game::Player& player = match.game.player();
        REQUIRE(glm::distance(player.room().position, {38.0f, player.position().y, 38.0f}) < 0.02f);
        furthest = std::max(furthest, std::abs(player.position().y - began));
    }
    CHECK(furthest > 3.0f);
    CHECK(match.game.player().position().x == Near{37.0f, 0.01f});
}

TEST_CASE(
    "the giant carries the room, and a player who paces about on its shoulders comes back to the spot") {
    game::Setup setup = placid_giant();
    setup.vr = true;
    Duel duel(setup);
    const auto climbing = [&] {
        game::Command command = duel.tactics.decide(duel.game).value();
        command.held.set(game::Control::blade, false);  // which would slow time
        return command;
    };
    REQUIRE(duel.act_until(12, climbing, [&] { return duel.on_the_shoulders(); }));
    duel.play("0.5 head=0,1.6,0");
    const auto spot = [&] { return duel.giant().hulls().unplace(forge::kin::chest, duel.feet()); };
    const glm::vec3 began = duel.feet(), spot_before = spot();
    duel.play("0.1\n0.5 head=0.4,1.6,0");
    CHECK(glm::distance(spot(), spot_before) == Near{0.4f, 0.1f});
    duel.play("0 head=0.4,1.6,0\n0.5 head=0,1.6,0\n3");
    CHECK(glm::distance(spot(), spot_before) < 0.2f);
    CHECK(glm::distance(duel.feet(), began) > 3.0f);
    CHECK(glm::distance(duel.game.player().eye().position, duel.feet() + up * 1.6f) < 0.05f);
}

TEST_CASE("in VR a race's clock does not start for a sway") {
    const std::array<level::Checkpoint, 2> checkpoints{};
    game::Race race(checkpoints, true);
    game::Events events;
    for (const float x : {5.0f, 5.2f, 4.7f}) race.step({x, 0.0f, 0.0f}, 1.0f, events);
    CHECK(race.seconds() == 0.0);
    race.step({6.0f, 0.0f, 0.0f}, 1.0f, events);
    CHECK(race.seconds() == 1.0);
}

}  // namespace
}  // namespace swathe::test
