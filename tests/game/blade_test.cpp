#include "game/weapons/blade.hpp"

#include <doctest/doctest.h>

#include <utility>

#include "game/plaza.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;
using test::Near;

namespace {

constexpr glm::vec3 level_eye{0.0f, 1.6f, 0.0f};

// A blade with no player, in the arena's plaza, and husks that face it from where they are put.
struct Dojo : test::Plaza {
    Blade blade{tuning.blade};
    Player player{tuning, level.world(), level.start(), false};

    Dojo() {
        tuning.husk.size_variation = 0.0f;
        horde.adopt(level.navigation()->field, floor, true);
    }

    void stand(float yaw, float distance) {
        REQUIRE(horde.spawn(level.navigation()->field, floor + look_direction(yaw) * distance, floor, true,
                            events));
    }
    void hold(const Wielder& wielder, int count) {
        for (int i = 0; i < count; ++i) step(blade, wielder);
    }
    void tap() {
        blade.start_fire();
        blade.stop_fire();
    }
    void swing(float angle) {
        tap();
        hold({.aim = {floor + level_eye}, .blade_angle = angle}, 30);
    }
    // A short stroke across one limb of one husk.
    void sever(EnemyId id, mesh::Limb limb) {
        const auto bone = std::ranges::find(husks().body.capsules, limb, &mesh::BoneCapsule::limb) + 1;
        const Capsule shape = husks().capsule(*bone, horde.stance(horde.crowd().row_of(id)));
        const glm::vec3 point = 0.5f * (shape.a + shape.b);
        horde.cut({.plane = {point, glm::normalize(shape.b - shape.a)},
                   .reach = 0.01f,

                   .swing = static_cast<std::uint16_t>(1000 + ++ticks)},
                  level.world(), events);
        add(ticks, std::exchange(events, {}));
    }
    void let_them_come(float seconds) {
        for (int i = 0; static_cast<float>(i) < seconds * ticks_per_second; ++i) {
            horde.step(level, player, tick_seconds, workers, events);
            add(++ticks, std::exchange(events, {}));
        }
    }
};

}  // namespace

TEST_CASE("one swing cuts everything within 4 m and 150 degrees, once, as the edge comes to it") {
    Dojo dojo;
    for (const float yaw : {70.0f, 30.0f, 0.0f, -40.0f, -70.0f}) dojo.stand(yaw, yaw == 0.0f ? 1.2f : 3.8f);
    for (const float yaw : {110.0f, 180.0f, -110.0f}) dojo.stand(yaw, 2.5f);
    dojo.stand(10.0f, 5.2f);
    dojo.swing(0.0f);
    const auto cuts = dojo.all<EnemySliced>();
    REQUIRE(cuts.size() == 5);
    for (std::uint32_t i = 0; i < 5; ++i) CHECK((cuts[i].id == i && cuts[i].fatal));
    CHECK(cuts[4].tick - cuts[0].tick > 15);
    CHECK(dojo.all<BladeSwept>().size() == 21);
    CHECK(dojo.horde.size() == 4);
}

TEST_CASE("a downward swing cuts the one ahead on an upright plane, and spares those beside it") {
    Dojo dojo;
    for (const float yaw : {0.0f, 40.0f, -40.0f}) dojo.stand(yaw, 2.5f);
    dojo.swing(-90.0f);
    REQUIRE(dojo.all<EnemySliced>().size() == 1);
    CHECK(std::abs(dojo.all<EnemySliced>()[0].plane.normal.x) == Near{1.0f, 1e-4f});
    CHECK(dojo.all<EnemySliced>()[0].blow.y < -0.8f);
}

TEST_CASE("a blade that twists inside its target cuts along the plane on which it entered") {
    Dojo dojo;
    dojo.stand(0.0f, 1.5f);
    dojo.tap();
    Wielder wielder{.aim = {dojo.floor + level_eye}, .blade_angle = 0.0f};
    while (dojo.all<EnemySliced>().empty() && dojo.ticks < 30) dojo.hold(wielder, 1);
    wielder.aim.rotation = look_rotation(0.0f, 0.0f, 70.0f);
    dojo.hold(wielder, 30);
    REQUIRE(dojo.all<EnemySliced>().size() == 1);
    CHECK(std::abs(dojo.all<EnemySliced>()[0].plane.normal.y) == Near{1.0f, 1e-4f});
    CHECK(std::abs(dojo.all<BladeSwept>().back().sweep.plane.normal.y) < 0.5f);
}

TEST_CASE("a husk that loses an arm fights on, and dies with the second") {
    Dojo dojo;
    dojo.stand(0.0f, 5.0f);
    dojo.sever(0, mesh::Limb::left_arm);
    REQUIRE(dojo.all<EnemySliced>().size() == 1);
    CHECK_FALSE(dojo.horde[0].has(mesh::Limb::left_arm));
    CHECK_FALSE(dojo.horde[0].crawls());
    dojo.let_them_come(4.0f);
    CHECK_FALSE(dojo.all<PlayerHurt>().empty());
    dojo.sever(0, mesh::Limb::right_arm);
    CHECK(dojo.horde.size() == 0);
}

TEST_CASE("a husk that loses a leg crawls, slowly, and still strikes") {
    Dojo dojo;
    dojo.stand(0.0f, 6.0f);
    dojo.sever(0, mesh::Limb::right_leg);
    dojo.let_them_come(1.5f);
    CHECK(dojo.horde[0].motion == mesh::Motion::crawl);
    CHECK(dojo.horde.crowd().agents().pace[dojo.horde.crowd().row_of(0)] ==
          Near{dojo.tuning.husk.crawl_speed, 0.2f});
    dojo.let_them_come(4.0f);
    CHECK_FALSE(dojo.all<PlayerHurt>().empty());
}

TEST_CASE("once 64 maimed husks are alive, a lost limb is fatal until one of them dies") {
    Dojo dojo;
    const auto survives = [&dojo](EnemyId id) {
        dojo.sever(id, mesh::Limb::left_arm);
        return dojo.horde[id].health > 0.0f;
    };
    for (int row = -4; row < 5; ++row) {
        for (int column = -4; column < 4; ++column) {
            const glm::vec3 feet = dojo.floor + 1.5f * glm::vec3(column, 0, row);
            REQUIRE(dojo.horde.spawn(dojo.level.navigation()->field, feet, feet + glm::vec3(0, 0, 1), true,
                                     dojo.events));
        }
    }
    for (EnemyId id = 0; id < 64; ++id) REQUIRE(survives(id));
    CHECK_FALSE(survives(64));
    dojo.sever(0, mesh::Limb::right_arm);
    CHECK(survives(65));
}

TEST_CASE("swings go to and fro by themselves, and otherwise the way that the player moves or turns") {
    const auto angles = [](std::string_view script) {
        Match match({.horde = 0});
        match.play("0.3 blade");
        match.play(script);
        std::vector<glm::vec2> ways;
        for (const auto& swung : match.all<BladeSwung>())
            ways.emplace_back(std::cos(radians(swung.angle)), std::sin(radians(swung.angle)));
        return ways;
    };
    const std::vector<glm::vec2> still = angles("0.7 fire");
    REQUIRE(still.size() == 2);
    CHECK(still[0].x * still[1].x < -0.9f);
    CHECK(angles("0.3 right\n0.1 right fire").at(0).x > 0.95f);
    CHECK(angles("0.3 left\n0.1 left fire").at(0).x < -0.95f);
    CHECK(angles("0.1 fire yaw=-5").at(0).x > 0.95f);
    CHECK(angles("0.1 fire pitch=-5").at(0).y < -0.95f);
    CHECK(angles("0.1 fire angle=90").at(0).y > 0.99f);
}

TEST_CASE("focus slows the world to a fifth but not the blade, and its cut passes through the sights") {
    Match match({.horde = 0});
    match.play("0.3 blade\n0.1 alt");
    const double before = match.game.clock();
    match.play("0.1 alt fire angle=30\n0.9 alt");
    CHECK(match.game.clock() - before == doctest::Approx(0.2));
    REQUIRE(match.all<BladeSwept>().size() == 21);
    CHECK(match.all<BladeSwept>()[0].sweep.plane.point == match.game.player().eye().position);
    match.play("0.1 alt rifle");
    CHECK(match.game.last_step() == tick_seconds);
    CHECK(match.all<FocusChanged>().size() == 2);
}

TEST_CASE("a dash-slash cuts its whole lane, behind as well as ahead") {
    Dojo dojo;
    for (const float yaw : {90.0f, -90.0f, 180.0f}) dojo.stand(yaw, 3.0f);
    dojo.stand(0.0f, 5.0f);
    Wielder wielder{.aim = {dojo.floor + level_eye + glm::vec3(0, 0, 4)}};
    dojo.hold(wielder, 1);
    wielder.dashing = true;
    for (int tick = 0; tick < 10; ++tick) {
        if (tick == 8) dojo.tap();
        wielder.aim.position.z -= 0.75f;
        dojo.hold(wielder, 1);
    }
    CHECK(dojo.horde.size() == 0);
}

TEST_CASE("a dash-slash cuts a crawler too") {
    Dojo dojo;
    dojo.stand(0.0f, 6.0f);
    dojo.sever(0, mesh::Limb::right_leg);
    dojo.let_them_come(1.5f);
    dojo.tap();
    dojo.hold({.aim = {dojo.floor + level_eye + glm::vec3(0, 0, -1)}, .dashing = true}, 2);
    CHECK(dojo.horde.size() == 0);
}

TEST_CASE("a dash that begins late in a swing is cut from end to end") {
    Match match({.horde = 0});
    match.play("0.5 blade\n0.05 fire\n0.28\n0.05 dash forward\n1");
    CHECK(std::ranges::count_if(match.all<BladeSwept>(), [](const BladeSwept& swept) {
              return swept.sweep.lane_start.has_value();
          }) >= 11);
}

TEST_CASE("a dash-slash gives its charge back, but not for slashing at thin air in flight") {
    const auto charges_after = [](std::string_view script) {
        Match match({.horde = 0});
        match.play("0.3 blade");
        match.play(script);
        return match.game.player().dash_charges();
    };
    CHECK(charges_after("0.3 dash") == 1);
    CHECK(charges_after("0.3 dash fire") == 2);
    CHECK(charges_after("0.2 dash\n0.05\n0.3 dash fire back") == 1);
    CHECK(charges_after("0.2 jump\n0.3 dash fire") == 1);
}

TEST_CASE("blade kills give back health and ammunition") {
    Match match({.horde = 30});
    match.play("3 fire pitch=80\n0.1 blade");
    while (match.game.player().health() > 60.0f && match.game.ticks() < 3000) match.tick();
    const int loaded = match.game.arsenal().ammunition().loaded;
    match.play("0.8 fire");
    REQUIRE(match.game.kills() > 0);
    CHECK(match.game.slices() >= match.game.kills());
    CHECK(match.game.arsenal().ammunition().loaded == loaded + 2 * match.game.kills());
    CHECK_FALSE(match.all<PlayerHealed>().empty());
}

TEST_CASE("changing weapon breaks off a reload, and a trigger that is held carries over") {
    Match match({.horde = 0});
    match.play("1 fire\n0.5 reload\n2 blade fire");
    CHECK(match.all<ReloadFinished>().empty());
    CHECK(match.all<BladeSwung>().size() == 5);
    const std::size_t shots = match.all<Shot>().size();
    match.play("0.5 rifle fire");
    CHECK(match.all<Shot>().size() > shots);
}
