#include <doctest/doctest.h>

#include "game/match.hpp"
#include "support/near.hpp"
#include "support/overlap.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;
using test::Near;

namespace {

std::vector<glm::vec3> feet_of(const Game& game) {
    std::vector<glm::vec3> feet(game.horde().crowd().agents().count);
    for (std::size_t row = 0; row < feet.size(); ++row)
        feet[row] = game.horde().crowd().agents().position(row);
    return feet;
}

float deepest_in_the_floor(const Game& game) {
    float deepest = 0.0f;
    for (const glm::vec3 feet : feet_of(game)) {
        // A far husk glides in a straight line, which shaves the crest of a ramp, or a ledge as it drops.
        const bool far = glm::length(horizontal(feet - game.player().position())) >
                         0.9f * game.setup().tuning.crowd.full_rate_range;
        float floor = game.level().blocks()->floor_under(feet);
        for (int side = 0; far && side < 4; ++side) {
            const glm::vec3 beside = feet + look_direction(90.0f * static_cast<float>(side)) * 0.1f;
            floor = std::min(floor, game.level().blocks()->floor_under(beside));
        }
        deepest = std::max(deepest, floor - feet.y - (far ? 0.3f : 0.0f));
    }
    return deepest;
}

}  // namespace

TEST_CASE("a blow lands on the strike frame, after half a second of wind-up") {
    Match match({.horde = 1});
    match.play("15");
    const auto blows = match.all<PlayerHurt>();
    REQUIRE_FALSE(blows.empty());
    CHECK(blows[0].tick - match.all<EnemyWoundUp>()[0].tick ==
          std::lround((0.5f + husks().body.strike_seconds) * ticks_per_second));
    CHECK(blows.size() == match.all<EnemyStruck>().size());
}

TEST_CASE("a blow misses a player who has left during the wind-up") {
    Match match({.horde = 1});
    while (match.all<EnemyWoundUp>().empty()) match.tick();
    const float away = yaw_of(-match.all<EnemyWoundUp>()[0].position);
    for (int tick = 0; tick < 45; ++tick) match.tick({.move = {0.0f, 1.0f}, .yaw = away});
    CHECK_FALSE(match.all<EnemyStruck>().at(0).landed);
    CHECK(match.game.player().health() == 100.0f);
}

TEST_CASE("hopping on the spot is no defence, at any rhythm") {
    for (const std::string_view hop :
         {"0.05 jump\n0.05", "0.05 jump\n0.25", "0.05 jump\n0.45", "0.05 jump\n0.9"}) {
        Match match({.horde = 400});
        while (match.game.player().alive() && match.game.ticks() < 30 * ticks_per_second) match.play(hop);
        CHECK_MESSAGE(!match.game.player().alive(), hop);
    }
}

TEST_CASE("at most four strike at once, so standing in a pack kills in about four seconds") {
    Match match({.horde = 800});
    std::ptrdiff_t most = 0;
    while (match.game.player().alive() && match.game.ticks() < 1000) {
        match.tick();
        const crowd::Agents& agents = match.game.horde().crowd().agents();
        most =
            std::max(most, std::ranges::count_if(std::span(agents.id).first(agents.count), [&](EnemyId id) {
                         return match.game.horde()[id].state == EnemyState::wind_up ||
                                match.game.horde()[id].state == EnemyState::strike;
                     }));
    }
    CHECK(most == 4);
    CHECK(static_cast<float>(match.game.ticks() - match.all<EnemyWoundUp>().at(0).tick) * tick_seconds ==
          Near{4.0f, 0.6f});
}

TEST_CASE("each enemy thinks ten times a second, on a tick of its own") {
    Match match({.horde = 60, .invulnerable = true});
    std::array<int, Horde::ticks_per_thought> changes{};
    std::array<mesh::Motion, 60> motions{};
    for (int tick = 0; tick < 120; ++tick) {
        match.tick();
        for (EnemyId id = 0; id < motions.size(); ++id) {
            if (std::exchange(motions[id], match.game.horde()[id].motion) == match.game.horde()[id].motion)
                continue;
            REQUIRE(static_cast<int>(id) % 6 == tick % 6);
            ++changes[tick % 6];
        }
    }
    CHECK(std::ranges::min(changes) > 0);
}

TEST_CASE("every husk finds its way to a player on high ground, and none is ever inside a block") {
    for (std::uint64_t seed = 1; seed <= 16; ++seed) {
        CAPTURE(seed);
        const level::Layout layout = level::generate_layout(seed, level::usual_arena);
        level::Place highest{0, 0};
        layout.for_each_place([&](level::Place at) {
            if (!layout[at].ramp && (layout[highest].ramp || layout[at].height > layout[highest].height))
                highest = at;
        });
        Match match({.seed = seed,
                     .horde = 12,
                     .start = level::centre_of(highest, level::usual_arena),
                     .invulnerable = true});
        for (int tick = 0; tick < 40 * ticks_per_second; ++tick) {
            match.tick();
            REQUIRE(deepest_in_the_floor(match.game) < 0.02f);
        }
        for (const glm::vec3 feet : feet_of(match.game))
            CHECK(glm::distance(feet, match.game.player().position()) < 7.0f);
    }
}

TEST_CASE("a fixed horde is whole from the first tick, widens the arena, and is replaced as it dies") {
    Match match({.horde = 5000, .invulnerable = true});
    CHECK(match.game.horde().size() == 5000);
    CHECK(match.game.level().blocks()->layout().size() == 32);
    for (int second = 0; second < 10; ++second) {
        match.let_the_bot_play(1);
        CHECK(deepest_in_the_floor(match.game) < 0.02f);
    }
    CHECK(match.game.kills() > 50);
    CHECK(match.game.horde().size() == 5000);
    CHECK(match.game.wave() == 0);
    CHECK(test::overlapping_share(feet_of(match.game), 0.4f) < 0.02f);
}

TEST_CASE("the blocks carry a horde through a reshape, and it takes up the chase again") {
    Match match({.horde = 300, .invulnerable = true});
    match.play("0.1 reshape");
    while (match.game.level().navigation() == nullptr) {
        for (const glm::vec3 feet : feet_of(match.game))
            REQUIRE(feet.y == match.game.level().blocks()->floor_under(feet));
        match.tick();
    }
    match.play("25");
    CHECK(deepest_in_the_floor(match.game) < 0.02f);
    CHECK(std::ranges::all_of(feet_of(match.game), [](glm::vec3 feet) { return glm::length(feet) < 22.0f; }));
}
