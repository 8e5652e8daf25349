#include <doctest/doctest.h>

#include <set>

#include "core/text_file.hpp"
#include "game/match.hpp"
#include "level/arena/fixtures.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::game;
using movement::Mode;
using test::Match;
using test::Near;

namespace {

Setup on_the_course() {
    return {.stage = std::make_shared<level::Stage>(level::make_course())};
}

}  // namespace

TEST_CASE("the committed script finishes the course with every move, and never falls") {
    Match match(on_the_course());
    match.play(read_text_file(SWATHE_COURSE_SCRIPT));
    CHECK(match.game.over());
    CHECK(match.game.race()->finished());
    CHECK(match.all<Respawned>().empty());
    CHECK(match.all<Launched>().size() == 1);
    for (const Mode mode :
         {Mode::dash, Mode::slide, Mode::wall_run, Mode::wall_run_up, Mode::climb, Mode::mantle, Mode::slam})
        CHECK_MESSAGE(match.used(mode), name_of(mode));
    const auto checkpoints = match.all<CheckpointReached>();
    CHECK(checkpoints.back().seconds ==
          Near{static_cast<float>(checkpoints.back().tick - 1) * tick_seconds, 1e-3f});
    CHECK(match.game.wave() == 0);
}

TEST_CASE("a fall from the course leads back to the last checkpoint, with the clock still running") {
    Match match(on_the_course());
    match.play("1.9 forward\n0.1 forward jump\n2 forward\n2 right\n2");
    REQUIRE(match.all<Respawned>().size() == 1);
    CHECK(glm::distance(match.all<Respawned>()[0].position,
                        match.game.setup().stage->checkpoints[1].position) < 0.01f);
    CHECK(match.game.race()->seconds() > 7.9);
}

TEST_CASE("the course's clock waits for the first move") {
    Match match(on_the_course());
    match.play("3 yaw=20\n0.5 forward\n1");
    CHECK(static_cast<float>(match.game.race()->seconds()) == Near{1.5f, 0.02f});
}

TEST_CASE("however late the crouch, the eye stays under a low ceiling") {
    Setup setup = on_the_course();
    setup.start = glm::vec3(0.0f, 4.0f, 77.5f);
    Match match(setup);
    match.play("0.3 forward");
    for (int tick = 0; tick < 30; ++tick) {
        match.play("0.0167 forward crouch");
        REQUIRE(match.game.level().world().is_clear(match.game.player().position() + up * 0.5f,
                                                    match.game.player().eye().position));
    }
    CHECK(match.game.player().position().z < 70.0f);
}

TEST_CASE("a slam kills the husks within a shock wave that grows with the fall") {
    const auto slam_from = [](float height) {
        Match match({.horde = 1500, .start = up * (height + 39.2f), .invulnerable = true});
        match.play("2\n1 crouch");
        const auto slam = match.all<Slammed>().at(0);
        for (const EnemyKilled& kill : match.all<EnemyKilled>())
            REQUIRE(glm::distance(kill.position, slam.position) <= slam.radius);
        return std::pair(slam.radius, match.game.kills());
    };
    const auto [small_radius, few] = slam_from(4.0f);
    const auto [large_radius, many] = slam_from(12.0f);
    CHECK(small_radius == Near{4.0f, 0.05f});
    CHECK(large_radius == Near{8.0f, 0.05f});
    CHECK(few > 10);
    CHECK(many > 3 * few);
}

TEST_CASE("a dash ploughs through a pack at full speed") {
    Match match({.horde = 1500, .invulnerable = true});
    match.play("8\n0.2 forward dash");
    CHECK(match.game.player().position().z < -8.0f);
    const crowd::Agents& agents = match.game.horde().crowd().agents();
    CHECK(std::ranges::count_if(std::span(agents.id).first(agents.count), [&](EnemyId id) {
              return match.game.horde()[id].state == EnemyState::stagger;
          }) > 10);
    CHECK(match.all<DashChargesChanged>().at(0).charges == 1);
}

TEST_CASE("heads can be jumped on, with no air jump left") {
    Match match({.horde = 1500, .invulnerable = true});
    match.play("8\n0.05 jump\n0.05\n0.05 jump\n0.05");
    while (match.game.player().motion().velocity.y > 0.0f || match.game.player().position().y > 2.2f)
        match.play("0.0167 forward");
    match.play("0.1 forward jump");
    CHECK(match.all<Jumped>().size() == 3);
    CHECK(match.all<Landed>().empty());
}

TEST_CASE("the arena's panels can be run on, its yellow faces climbed, and its pads launch") {
    std::set<level::Fixture::Kind> tried;
    const level::Layout layout = level::generate_layout(1, level::usual_arena);
    layout.for_each_place([&](level::Place at) {
        if (!layout[at].fixture) return;
        using Kind = level::Fixture::Kind;
        const level::Fixture fixture = *layout[at].fixture;
        const glm::vec3 out{level::offset_of(fixture.side).x, 0, level::offset_of(fixture.side).y};
        const glm::vec3 top = level::centre_of(at, level::usual_arena) +
                              up * (level::block_size * static_cast<float>(layout[at].height));
        const glm::vec3 start = top + (fixture.kind == Kind::panel       ? out * 1.2f + up * 2.0f
                                       : fixture.kind == Kind::climbable ? out * 3.0f - up * 4.0f
                                                                         : -out);
        const glm::vec3 way = fixture.kind == Kind::panel       ? glm::cross(out, up)
                              : fixture.kind == Kind::climbable ? -out
                                                                : out;
        Match match({.horde = 0, .start = start});
        for (int tick = 0; tick < 30; ++tick) match.tick({.move = {0.0f, 1.0f}, .yaw = yaw_of(way)});
        CHECK((fixture.kind == Kind::pad
                   ? match.all<Launched>().size() == 1
                   : match.used(fixture.kind == Kind::panel ? Mode::wall_run : Mode::climb)));
        tried.insert(fixture.kind);
    });
    CHECK(tried.size() == 3);
}
