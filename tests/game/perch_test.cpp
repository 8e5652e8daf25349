#include <doctest/doctest.h>

#include "game/match.hpp"
#include "level/stage.hpp"
#include "support/shapes.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;
using test::Shapes;

namespace {

Setup perched_on(Shapes perch, glm::vec3 start, int husks, const Shapes& climbable = {}) {
    auto stage = std::make_shared<level::Stage>();
    stage->solids.plain = perch.floor(16.0f).triangles;
    stage->solids.climbable = climbable.triangles;
    stage->spawn = start;
    return {.horde = husks, .stage = stage};
}

// How high the player is when first hurt, or zero if the time runs out.
float height_when_struck(Match& match, int most_seconds) {
    while (match.game.player().health() == 100.0f) {
        if (match.game.ticks() > most_seconds * ticks_per_second) return 0.0f;
        match.tick();
    }
    return match.game.player().position().y;
}

}  // namespace

TEST_CASE("a player on a block, a tower or a pole is struck, by a crowd or by one husk") {
    for (const auto& [half_width, height] :
         {std::pair(0.6f, 1.8f), {5.0f, 10.0f}, {1.5f, 25.0f}, {0.15f, 6.0f}}) {
        for (const int husks : {1, 150}) {
            INFO(husks, " husks, ", height, " m up");
            const Shapes perch =
                Shapes().box({-half_width, 0, -half_width}, {half_width, height, half_width});
            Match match(perched_on(perch, {0, height, 0}, husks));
            const crowd::Agents& agents = match.game.horde().crowd().agents();
            REQUIRE(std::cmp_equal(agents.count, husks));
            for (std::size_t row = 0; row < agents.count; ++row) {
                REQUIRE(agents.y[row] < 0.1f);
                REQUIRE(std::max(std::abs(agents.x[row]), std::abs(agents.z[row])) > half_width);
            }
            CHECK(height_when_struck(match, static_cast<int>(height) + 8) > height - 0.1f);
        }
    }
}

TEST_CASE("a player on a floating platform is struck") {
    for (const float half_width : {0.2f, 4.0f}) {
        CAPTURE(half_width);
        Match match(perched_on(Shapes().box({-half_width, 7.6f, -half_width}, {half_width, 8, half_width}),
                               {0, 8, 0}, 150));
        CHECK(height_when_struck(match, 20) > 7.9f);
    }
}

TEST_CASE("a player who hangs on a climbable wall is struck") {
    for (const int husks : {1, 150}) {
        CAPTURE(husks);
        Match match(perched_on({}, {0, 0, 0}, husks, Shapes().box({-4, 0, -4}, {4, 30, -1})));
        match.play("2 forward");
        REQUIRE(match.game.player().motion().mode == movement::Mode::climb);
        CHECK(height_when_struck(match, 18) > 5.0f);
    }
}

TEST_CASE("a wave's few husks are given the time to climb a tall tower") {
    Setup setup = perched_on(Shapes().box({-1.5f, 0, -1.5f}, {1.5f, 25, 1.5f}), {0, 25, 0}, 0);
    setup.horde.reset();
    setup.tuning.waves.sizes = {2};
    setup.tuning.waves.stragglers = 0.0f;
    setup.tuning.waves.patience = 12.0f;
    Match match(setup);
    CHECK(height_when_struck(match, 40) > 24.9f);
    CHECK(match.all<EnemyKilled>().empty());
}

TEST_CASE("a bomber that has climbed to a narrow perch hurts the player on it") {
    Setup setup = perched_on(Shapes().box({-0.2f, 0, -2}, {0.2f, 6, 2}), {0, 6, 0}, 1);
    setup.kinds = {EnemyKind::bomber};
    Match match(setup);
    CHECK(height_when_struck(match, 14) > 5.9f);
    CHECK(match.all<Exploded>().size() == 1);
}
