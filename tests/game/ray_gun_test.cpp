#include "game/weapons/ray_gun.hpp"

#include <doctest/doctest.h>

#include "game/plaza.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;
using test::Near;

namespace {

// A ray gun with no player, at chest height in the arena's plaza, and husks that stand where they are put.
struct Gallery : test::Plaza {
    RayGun gun{tuning.raygun};

    void stand(float x, float z) {
        REQUIRE(horde.spawn(level.navigation()->field, floor + glm::vec3(x, 0.0f, z), floor, true, events));
    }
    void aim(int count, float yaw = 0.0f, float pitch = 0.0f) {
        for (int i = 0; i < count; ++i)
            step(gun, {.aim = {floor + glm::vec3(0.0f, 1.2f, 6.0f), look_rotation(yaw, pitch)}});
    }
};

struct Armed : Match {
    explicit Armed(int horde = 0) : Match({.horde = horde, .invulnerable = horde > 0}) { play("0.2 raygun"); }

    [[nodiscard]] int cells() const { return game.arsenal().ammunition().loaded; }
};

}  // namespace

TEST_CASE("the beam deals 150 a second to every husk in a line, and severs them") {
    Gallery gallery;
    for (const float z : {3.0f, 1.0f, -1.0f, -3.0f, -5.0f}) gallery.stand(0.0f, z);
    gallery.stand(2.5f, 0.0f);
    gallery.gun.start_fire();
    gallery.aim(4);
    CHECK(gallery.horde[4].health == Near{10.0f, 1e-3f});
    gallery.aim(4);
    CHECK(gallery.horde.size() == 1);
    REQUIRE(gallery.all<EnemySliced>().size() == 5);
    CHECK(gallery.all<EnemySliced>()[0].weapon == WeaponKind::raygun);
}

TEST_CASE("the beam cuts the way that it is swept") {
    Gallery gallery;
    gallery.stand(0.0f, 1.0f);
    gallery.gun.start_fire();
    for (int tick = 0; tick < 10; ++tick) gallery.aim(1, 0.0f, -0.3f * static_cast<float>(tick));
    REQUIRE(gallery.all<EnemySliced>().size() == 1);
    CHECK(std::abs(gallery.all<EnemySliced>()[0].plane.normal.x) == Near{1.0f, 0.01f});
}

TEST_CASE("the beam ends on the surface, or at 60 m") {
    Armed match;
    match.play("0.1 fire pitch=-30");
    CHECK(match.game.arsenal().ray_gun().beam().length == Near{3.2f, 0.05f});
    match.play("0.1 fire pitch=85");
    CHECK(match.game.arsenal().ray_gun().beam().length == 60.0f);
}

TEST_CASE("a still beam makes one scorch mark, and a moving one makes another every 0.25 m") {
    Armed match;
    match.play("2 fire pitch=-30");
    CHECK(match.all<Scorched>().size() == 1);
    Command command{.pitch = -30.0f};
    command.held.set(Control::fire);
    for (int tick = 0; tick < 180; ++tick) {
        command.yaw += 0.5f;
        match.tick(command);
    }
    const auto marks = match.all<Scorched>();
    REQUIRE(marks.size() == 17);
    for (std::size_t i = 1; i < marks.size(); ++i)
        CHECK(glm::distance(marks[i].position, marks[i - 1].position) == Near{0.265f, 0.015f});
}

TEST_CASE(
    "a release after a second's charge blasts, for a quarter of the cells, and an earlier one fizzles for "
    "nothing") {
    Armed match;
    match.play("0.95 alt pitch=60\n0.5");
    CHECK(match.all<ChargeFizzled>().size() == 1);
    CHECK(match.cells() == 100);
    match.play("1 alt\n1\n3 alt");
    CHECK(match.all<Blasted>().size() == 1);
    CHECK(match.all<ChargeFilled>().size() == 2);
    match.play("0.1");
    CHECK(match.all<Blasted>().size() == 2);
    CHECK(match.cells() == 50);
}

TEST_CASE("after a blast the gun is locked for 0.8 s, which changing weapon does not shorten") {
    Armed match;
    match.play("1.1 alt pitch=60\n1.5 fire");
    CHECK(match.all<BeamChanged>().at(0).tick - match.all<Blasted>().at(0).tick == 48);
    match.play("1.1 alt\n0.05\n0.05 rifle\n1.5 raygun fire");
    CHECK(match.all<BeamChanged>().back().tick - match.all<Blasted>().at(1).tick >= 48);
}

TEST_CASE("a blast goes off on the first husk in the sights, and kills and throws all within 8 m") {
    Gallery gallery;
    gallery.stand(0.0f, -4.0f);
    gallery.stand(5.0f, -4.0f);
    gallery.stand(3.0f, 3.0f);
    gallery.stand(4.0f, 4.5f);
    gallery.gun.start_alt_fire();
    gallery.aim(70);
    gallery.gun.stop_alt_fire();
    gallery.aim(1);
    CHECK(gallery.all<Blasted>().at(0).centre.z - gallery.floor.z == Near{-3.5f, 0.5f});
    REQUIRE(gallery.all<EnemyKilled>().size() == 3);
    for (const auto& killed : gallery.all<EnemyKilled>()) CHECK(killed.thrown > 10.0f);
    CHECK(gallery.all<EnemyKilled>()[1].blow.x > 0.9f);
}

TEST_CASE("a blast at the player's feet throws them high and does not hurt") {
    Armed match;
    const float floor = match.game.player().position().y;
    match.play("1.1 alt pitch=-89\n0.9");
    CHECK(match.game.player().position().y > floor + 8.0f);
    CHECK(match.game.player().health() == 100.0f);
}

TEST_CASE("an empty ray gun clicks, and does not reload") {
    Armed match;
    match.play("26 fire pitch=60\n2 reload\n1.5 alt\n0.1");
    CHECK(match.cells() == 0);
    CHECK(match.all<RanDry>().size() == 2);
    CHECK(match.all<BeamChanged>().at(1).tick - match.all<BeamChanged>().at(0).tick ==
          doctest::Approx(25 * 60).epsilon(0.002));
    CHECK(match.all<Blasted>().empty());
}

TEST_CASE("a blast that kills stops the world for an instant") {
    Armed match(200);
    match.play("6 pitch=-20\n1.1 alt");
    const double before = match.game.clock();
    match.play("0.5");
    CHECK(match.game.kills() > 20);
    CHECK(match.game.clock() - before == doctest::Approx(0.5 - 0.05 * 0.85));
}

TEST_CASE("in the thick of a pack, beam and blast still go where they are aimed") {
    Armed match(500);
    match.play("8\n1 fire pitch=80\n1.1 alt\n0.1");
    CHECK(match.game.kills() == 0);
    CHECK(match.all<Blasted>().at(0).centre.y > 50.0f);
}

TEST_CASE("the lock runs out while the gun is put away, and a charge begins as it is drawn") {
    Armed match;
    match.play("1.1 alt pitch=60\n0.05\n1 rifle\n1 raygun alt\n0.05");
    CHECK(match.all<Blasted>().size() == 2);
}
