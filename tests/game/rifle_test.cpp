#include "game/weapons/rifle.hpp"

#include <doctest/doctest.h>

#include "game/plaza.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;
using test::Near;

namespace {

// A rifle with no player, and husks that stand where they are put.
struct Range : test::Plaza {
    Range() { tuning.husk.size_variation = 0.0f; }

    void stand(glm::vec3 feet) {
        REQUIRE(horde.spawn(level.navigation()->field, feet, feet + glm::vec3(0, 0, 1), true, events));
    }
    void shoot(glm::vec3 from, glm::vec3 to) {
        Rifle rifle(tuning.rifle, 1);
        rifle.start_fire();
        step(rifle, {.aim = {from, look_rotation(yaw_of(to - from), pitch_of(to - from))}});
    }
    [[nodiscard]] glm::vec3 head_of(EnemyId id) const {
        const auto bone = std::ranges::find(husks().body.capsules, true, &mesh::BoneCapsule::head);
        const Capsule head = husks().capsule(*bone, horde.stance(horde.crowd().row_of(id)));
        return 0.5f * (head.a + head.b);
    }
};

}  // namespace

TEST_CASE("the rifle fires 15 times a second, and reloads for 1.2 s when its 90 rounds are gone") {
    Match match({.horde = 0});
    match.play("8 fire");
    const auto shots = match.all<Shot>();
    REQUIRE(shots.size() > 90);
    for (std::size_t i = 1; i < 90; ++i) REQUIRE(shots[i].tick - shots[i - 1].tick == 4);
    CHECK(shots[89].ammo == 0);
    CHECK(shots[90].ammo == 89);
    REQUIRE(match.all<ReloadStarted>().size() == 1);
    CHECK(match.all<ReloadFinished>().at(0).tick - match.all<ReloadStarted>()[0].tick == 72);
}

TEST_CASE("tapping the trigger is no faster than holding it") {
    Match match({.horde = 0});
    for (int tick = 0; tick < 60; ++tick) match.play(tick % 2 == 0 ? "0.0167 fire" : "0.0167");
    CHECK(match.all<Shot>().size() == 15);
}

TEST_CASE("reloading fills a part-used magazine, and does nothing to a full one or during a reload") {
    Match match({.horde = 0});
    match.play("0.1 reload\n1 fire\n0.1 reload\n0.3\n0.1 reload\n0.6");
    CHECK(match.game.arsenal().ammunition().loaded == 75);
    match.play("0.5");
    CHECK(match.game.arsenal().ammunition().loaded == 90);
    CHECK(match.all<ReloadStarted>().size() == 1);
}

TEST_CASE("a bullet kills the first three husks in a line, and stops in the fourth, which staggers") {
    Range range;
    for (const float z : {-9.0f, -3.0f, 0.0f, -6.0f, 3.0f}) range.stand({0, 0, z});
    range.shoot({0, 1.2f, 9}, {0, 1.2f, 0});
    const auto kills = range.all<EnemyKilled>();
    REQUIRE(kills.size() == 3);
    CHECK(kills[0].position.z == Near{3.0f, 0.01f});
    CHECK(kills[2].position.z == Near{-3.0f, 0.01f});
    CHECK(name_of(range.horde[3].state) == "stagger");
    CHECK(name_of(range.horde[0].state) == "chase");
    CHECK(range.all<Shot>().at(0).to.z == Near{-5.5f, 0.7f});
}

TEST_CASE("a level shot from the player's eye hits even the smallest husk") {
    Range range;
    range.tuning.husk.size_variation = default_tuning().husk.size_variation;
    for (int trial = 0; trial < 40; ++trial) {
        range.stand({0, 0, 0});
        const float eye = range.tuning.player.eye_height;
        range.shoot({0, eye, 9}, {0, eye, 0});
        REQUIRE(range.horde.size() == 0);
    }
}

TEST_CASE("a head takes twice the damage of a leg") {
    Range range;
    range.tuning.husk.health = 100.0f;
    range.stand({-3, 0, 4});
    range.stand({3, 0, 0});
    range.shoot(range.head_of(0) + glm::vec3(0, 0, 8), range.head_of(0));
    range.shoot({8, 0.4f, 0.1f}, {3, 0.3f, 0});
    CHECK(range.horde[0].health == 50.0f);
    CHECK(range.horde[1].health == 75.0f);
}

TEST_CASE("a bullet misses over a husk's head, and a wall shields the one behind it") {
    Range range;
    range.stand({0, 0, 0});
    range.shoot({0, 2.3f, 9}, {0, 2.3f, 0});
    const glm::vec3 hidden{26, range.level.blocks()->floor_under({26, 0, -10}), -10};
    REQUIRE_FALSE(range.level.world().is_clear({10, 0.2f, -2}, hidden + up));
    range.stand(hidden);
    range.shoot({10, 0.2f, -2}, hidden + up);
    CHECK(range.all<EnemyHit>().empty());
    CHECK_FALSE(range.all<SurfaceHit>().empty());
}

TEST_CASE("a shove throws those within its radius outward, and no others") {
    Range range;
    range.stand({2, 0, 0});
    range.stand({0, 0, 6});
    range.horde.shove({0, 0, 0}, 4.0f, 10.0f);
    const crowd::Agents& agents = range.horde.crowd().agents();
    CHECK(agents.knock_x[0] == Near{10.0f, 0.01f});
    CHECK(agents.knock_z[1] == 0.0f);
}

TEST_CASE("the sights tighten a long burst, and come down for a reload") {
    const auto widest = [](Match& match, std::string_view script) {
        match.play(script);
        float angle = 0.0f;
        for (const auto& shot : match.all<Shot>())
            angle = std::max(
                angle, degrees(glm::distance(glm::normalize(shot.to - shot.from), look_direction(0.0f))));
        return angle;
    };
    Match hip({.horde = 0});
    Match sighted({.horde = 0});
    CHECK(widest(hip, "4 fire") == Near{1.0f, 0.11f});
    CHECK(widest(sighted, "4 fire alt") == Near{0.22f, 0.035f});
    sighted.play("0.5 alt reload");
    CHECK_FALSE(sighted.game.arsenal().rifle().sighted());
    sighted.play("1 alt");
    CHECK(sighted.game.arsenal().rifle().sighted());
}
