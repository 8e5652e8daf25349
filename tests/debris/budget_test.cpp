#include <doctest/doctest.h>

#include "../game/match.hpp"
#include "debris/remains.hpp"
#include "support/mallocs.hpp"
#include "wreck.hpp"

using namespace swathe;
using test::Wreck;

TEST_CASE("a swing through 20 gives 20 true cuts, a few in each tick, with the waiting still whole") {
    Wreck wreck;
    wreck.tick(wreck.crowd_halved(20));
    for (int tick = 0; tick < 14; ++tick) {
        CHECK(wreck.debris.fresh_cuts().size() <= 3);
        CHECK(std::ranges::count_if(wreck.loose(), &debris::Remnant::whole) + wreck.cuts == 20);
        wreck.tick();
    }
    CHECK(wreck.cuts == 20);
    CHECK(wreck.debris.pieces().empty());
}

TEST_CASE("when too many are cut down at once the nearest get true cuts, and nothing hangs in the air") {
    Wreck wreck;
    wreck.eye = {-9.0f, 1.7f, -14.0f};
    wreck.tick(wreck.crowd_halved(150));
    CHECK(!wreck.debris.pieces().empty());
    for (const debris::Remnant* victim : wreck.loose())
        CHECK(glm::distance(victim->centre, wreck.eye) < 8.0f);
    for (int tick = 0; tick < 7 * ticks_per_second; ++tick) {
        wreck.tick();
        REQUIRE(wreck.debris.workload().free_parts <= debris::Remains::most_free_parts);
    }
    CHECK(wreck.cuts >= 20);
    CHECK(wreck.debris.workload().moving == 0);
    for (const debris::Remnant* piece : wreck.loose())
        CHECK(test::bounds_of(test::drawn(*piece)).min.y < 0.05f);
}

TEST_CASE("the dead dissolve, and the oldest go early to make room") {
    Wreck wreck;
    wreck.tick({Wreck::halved(0, wreck.running({5, 0, 5}))});
    const debris::Remnant& first = *wreck.loose().front();
    const std::uint32_t revision = first.revision;
    float expected_life = 10.0f;
    bool busy = false;
    SUBCASE("in peace") {}
    SUBCASE("in a fight") {
        busy = true;
        expected_life = 2.0f;
    }
    debris::Remnant last;
    for (int tick = 0; first.mesh != nullptr && first.revision == revision; ++tick) {
        last = first;
        wreck.tick(busy && tick % 8 == 0 ? wreck.crowd_halved(1) : game::Events());
    }
    CHECK(last.dissolved > 0.95f);
    CHECK(last.age > expected_life);
    CHECK(last.age < expected_life + 5.0f);
}

TEST_CASE("the dead fall the same way on one thread as on three") {
    Wreck wreck;
    crowd::Workers three(3);
    debris::Debris shared(wreck.debris.roster(), 1, three);
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        const game::Events events = wreck.crowd_halved(tick == 0 ? 40 : 0);
        wreck.tick(events);
        shared.step(events, wreck.level, wreck.eye, tick_seconds);
    }
    REQUIRE(shared.workload().moving > 20);
    REQUIRE(shared.pieces().size() > 100);
    CHECK(std::ranges::equal(wreck.debris.remnants(), shared.remnants(), {}, &debris::Remnant::centre,
                             &debris::Remnant::centre));
    CHECK(std::ranges::equal(wreck.debris.pieces(), shared.pieces(), {}, &debris::Piece::velocity,
                             &debris::Piece::velocity));
}

TEST_CASE("every survivor that the rules allow gets a mesh, even in a full pool") {
    Wreck wreck;
    for (int swing = 0; swing < 4; ++swing) {
        wreck.tick(wreck.crowd_halved(30));
        wreck.run(0.2f);
    }
    game::Events events;
    for (std::uint32_t id = 0; id < game::Horde::most_maimed; ++id)
        events.emplace_back(wreck.maimed(100 + id, wreck.running({0, 0, 0}), mesh::Limb::left_arm));
    wreck.tick(events);
    wreck.run(0.6f);
    for (std::uint32_t id = 0; id < game::Horde::most_maimed; ++id) CHECK(wreck.debris.worn_by(100 + id));
}

TEST_CASE("in a real fight, the maimed and only they wear meshes, and nothing is allocated") {
    test::Match match({.horde = 400, .invulnerable = true});
    const game::Game& game = match.game;
    crowd::Workers workers(1);
    debris::Debris debris(game.horde().roster(), 1, workers);
    const game::Script script("test",
                              "3 blade\n4 fire angle=10\n3 fire pitch=-25 angle=80\n2 rifle\n2 fire "
                              "pitch=0\n1 blade\n2 fire pitch=-20 angle=0\n1");
    std::size_t allocations = 0;
    std::size_t cuts = 0;
    for (std::int64_t tick = 0; tick < script.ticks(); ++tick) {
        match.tick(script.at(tick));
        const std::size_t before = test::mallocs();
        debris.step(game.events(), game.level(), game.player().eye().position, game.last_step());
        allocations += test::mallocs() - before;
        cuts += debris.fresh_cuts().size();
    }
    CHECK(cuts > 100);
    CHECK(allocations == 0);
    const crowd::Agents& agents = game.horde().crowd().agents();
    int maimed = 0;
    for (const game::EnemyId id : std::span(agents.id).first(agents.count)) {
        CHECK(debris.worn_by(id).has_value() == (game.horde()[id].lost_limbs != 0));
        maimed += game.horde()[id].lost_limbs != 0 ? 1 : 0;
    }
    CHECK(maimed > 0);
    CHECK(std::ranges::count_if(debris.remnants(),
                                [](const debris::Remnant& one) { return one.wearer.has_value(); }) == maimed);
}
