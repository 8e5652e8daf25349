#include <doctest/doctest.h>

#include "core/random.hpp"
#include "core/text_file.hpp"
#include "game/match.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/recording.hpp"

namespace swathe::test {
namespace {

game::Setup course_in_vr() {
    return {.stage = std::make_shared<level::Stage>(level::make_course()), .vr = true};
}

TEST_CASE(
    "recording keeps all of a person's tracking, with unit rotations, and changes nothing the second time") {
    Random random(1, "poses");
    for (int trial = 0; trial < 5000; ++trial) {
        const auto pose = [&random] {
            const glm::vec3 angles = 180.0f * random.in_ball();
            return Transform{3.0f * random.in_ball(), look_rotation(angles.x, angles.y, angles.z)};
        };
        const game::Tracking given{pose(),
                                   {pose(), (trial & 1) != 0, (trial & 2) != 0},
                                   {pose(), (trial & 4) != 0, (trial & 8) != 0},
                                   (trial & 16) != 0,
                                   (trial & 32) != 0};
        const game::Command once = game::as_recorded({.tracking = given});
        const game::Tracking& kept = *once.tracking;
        const auto states = [](const game::Tracking& one) {
            return std::array{one.blade.tracked, one.blade.gripping, one.gun.tracked,
                              one.gun.gripping,  one.left_handed,    one.resumed};
        };
        REQUIRE((states(kept) == states(given)));
        REQUIRE(std::abs(glm::length(kept.head.rotation) - 1.0f) < 1e-6f);
        REQUIRE(glm::distance(kept.gun.pose.apply(up), given.gun.pose.apply(up)) < 0.002f);
        REQUIRE((game::row_of(once) == game::row_of(game::Command{.tracking = given})));
    }
    const game::Command broken{.tracking = game::Tracking{{up, {0.0f, 0.0f, 0.0f, 0.0f}}}};
    CHECK(game::as_recorded(broken).tracking->head.rotation.w == 1.0f);
}

TEST_CASE("the course can be finished in VR, climbing by hand and never in the dark, and replays as it was") {
    const std::string path = std::string(SWATHE_FIXTURES) + "/../game/course_in_vr.txt";
    const game::Script script(path, read_text_file(path));
    const game::Setup setup = course_in_vr();
    Match match(setup);
    game::Recording recording(match.game);
    for (std::int64_t tick = 0; tick < script.ticks(); ++tick) {
        const game::Command command = game::as_recorded(script.at(tick));
        match.tick(command);
        recording.add(command, match.game);
        const game::Player& player = match.game.player();
        CAPTURE(tick);
        for (const float lag : {0.0f, 0.5f}) {
            const glm::vec3 head = player.room(lag).apply(command.tracking->head.position);
            REQUIRE(player.blindness(match.game.level().world(), head) == 0.0f);
        }
    }
    CHECK(match.game.race()->finished());
    CHECK(match.all<game::Respawned>().empty());
    CHECK(match.all<game::HoldChanged>().size() >= 28);

    const auto replay = std::make_shared<const game::Replay>(
        game::decode_replay("run.swr", recording.file({.setup = setup}, match.game)));
    CHECK(replay->head.setup.vr);
    for (const std::string misfit : {"", "it is a test"}) {
        Match again(setup);
        game::Playback playback(replay, misfit);
        while (!playback.ended()) playback.tick(again.game);
        CHECK(playback.matched() == misfit.empty());
        CHECK(again.game.race()->finished());
    }
}

TEST_CASE("a VR replay in format 1 opens, with its head and hands, whatever the rules are now") {
    const auto replay = game::read_replay(SWATHE_FIXTURES "/replay-vr-1.swr");
    CHECK(replay->head.setup.vr);
    REQUIRE(replay->ticks() == 120);
    game::ByteReader rows(replay->commands);
    game::RowCoder coder = game::command_coder();
    std::vector<game::Tracking> poses;
    while (rows.left() > 0) poses.push_back(game::command_from(coder.read(rows)).tracking.value());
    CHECK((poses[59].head.position == glm::vec3(0.5f, 1.7f, -1.0f)));
    CHECK(yaw_of(poses[59].blade.pose.forward()) == doctest::Approx(70.0).epsilon(0.001));
    CHECK((poses[59].left_handed && poses[59].blade.gripping && poses[59].gun.tracked));
    CHECK((!poses[119].blade.gripping && poses[119].gun.gripping && !poses[119].blade.tracked));
    CHECK(glm::distance(replay->track[119].position, {0.5f, 0.0f, -1.0f}) < 0.002f);
}

}  // namespace
}  // namespace swathe::test
