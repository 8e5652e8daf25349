#include <doctest/doctest.h>

#include <set>

#include "ui/displayed.hpp"
#include "ui/painter.hpp"

using namespace swathe;
using game::EnemyKind;
using test::shows;

namespace {

struct Fight {
    ui::Hud hud{{100.0f, {game::WeaponKind::rifle, 90, 90}}};

    void tick(float now, const game::Events& events = {}, const ui::FightReadout& readout = {},
              glm::vec3 player = {}) {
        hud.read(events, player, now);
        hud.set_fight(readout);
    }
    template <class Test>
    std::vector<view::Quad> quads_where(const Test& test) {
        std::vector<view::Quad> found;
        std::ranges::copy_if(hud.draw_list().quads, std::back_inserter(found), test);
        return found;
    }
    std::vector<view::Quad> pointers() {
        return quads_where([](const view::Quad& quad) { return quad.bearing.direction != glm::vec3(0.0f); });
    }
};

ui::Kinds only(EnemyKind kind) {
    return ui::Kinds().set(index_of(kind));
}

}  // namespace

TEST_CASE_FIXTURE(Fight, "the multiplier shows once it is above 1, with the last three flourishes") {
    CHECK_FALSE(shows(hud, "x1"));
    tick(1.0f,
         {game::StyleShown{"beam"}, game::StyleShown{"wall run"}, game::StyleShown{"chain"},
          game::StyleShown{"parry"}},
         {.multiplier = 2.4f, .highest_multiplier = 8.0f});
    CHECK(shows(hud, "x2.4KEEN+PARRY+CHAIN+WALLRUN"));
    CHECK_FALSE(shows(hud, "BEAM"));
}

TEST_CASE_FIXTURE(Fight, "what the multiplier loses burns out of its gauge, and a worn weapon is blamed") {
    const auto burning = [this] {
        return quads_where([](const view::Quad& quad) {
                   return quad.colour == ui::colours::danger && quad.animation.life > 0.0f;
               })
            .size();
    };
    tick(1.0f, {}, {.multiplier = 4.8f, .highest_multiplier = 8.0f});
    CHECK(burning() == 0);
    CHECK_FALSE(shows(hud, "STALE"));
    tick(2.0f, {}, {.multiplier = 4.5f, .highest_multiplier = 8.0f, .stale = true});
    CHECK(burning() == 3);
    CHECK(shows(hud, "x4.5FIERCESTALE"));
}

TEST_CASE("a swarm is counted") {
    test::Displayed displayed({.horde = 1200});
    displayed.watch("0.05");
    CHECK(shows(displayed.hud, "1,200INTHESWARM0KILLS"));
}

TEST_CASE_FIXTURE(Fight, "a wind-up is pointed at, from wherever the player goes, until it is over") {
    tick(1.0f, {game::EnemyWoundUp{{0, 0, 5}, EnemyKind::brute, 0.9f}});
    CHECK(pointers().at(0).bearing.direction == glm::vec3(0, 0, 1));
    CHECK(pointers().at(0).bearing.fade_in_view == 1.0f);
    tick(1.8f, {}, {}, {3, 0, 5});
    CHECK(pointers().at(0).bearing.direction == glm::vec3(-1, 0, 0));
    tick(2.5f);
    CHECK(pointers().empty());
}

TEST_CASE_FIXTURE(Fight, "each kind's wind-up and a coming pack have pointers of different shapes") {
    game::Events warnings{game::SpawnWarned{{9, 0, 0}, 3.0f, 1.2f}};
    for (const EnemyKind kind : game::enemy_kinds) warnings.emplace_back(game::EnemyWoundUp{{9, 0, 0}, kind});
    std::set<std::vector<float>> shapes;
    float now = 0.0f;
    for (const game::Event& warning : warnings) {
        tick(now += 5.0f, {warning});
        std::vector<float> shape;
        for (const view::Quad& quad : pointers()) shape.insert(shape.end(), {quad.corner.x, quad.corner.y});
        CHECK_FALSE(shape.empty());
        shapes.insert(shape);
    }
    CHECK(shapes.size() == warnings.size());
}

TEST_CASE_FIXTURE(Fight, "a flurry of claws does not push out the warning of a bomb") {
    tick(1.0f, {game::FuseLit{{3, 1, 0}, 5.0f, 0.9f}});
    tick(1.1f, game::Events(40, game::EnemyWoundUp{{0, 0, 1}}));
    CHECK(pointers().at(0).bearing.direction == glm::vec3(1, 0, 0));
}

TEST_CASE_FIXTURE(Fight, "only a bolt that is coming this way is pointed at, ever nearer the sights") {
    const auto pointers_for = [this](glm::vec3 position, glm::vec3 velocity) {
        const game::Bolt bolt{position, position, velocity};
        tick(1.0f, {}, {.bolts = {&bolt, 1}});
        return pointers();
    };
    CHECK(pointers_for({0, 1, 5}, {0, 0, -17}).at(0).corner.y >
          pointers_for({0, 1, 20}, {0, 0, -17}).at(0).corner.y);
    CHECK(pointers_for({0, 1, 5}, {0, 0, 17}).empty());
    CHECK(pointers_for({9, 1, 20}, {0, 0, -17}).empty());
}

TEST_CASE_FIXTURE(Fight, "a hit on armour has a duller mark than a hit that tells, and gives way to one") {
    const auto brightness = [this](float now, const game::Events& events) {
        tick(now, events);
        const auto mark = quads_where([now](const view::Quad& quad) { return quad.animation.born == now; });
        REQUIRE_FALSE(mark.empty());
        CHECK(mark.back().animation.life > 0.0f);
        return mark.back().colour.g;
    };
    const float telling = brightness(1.0f, {game::EnemyHit{}});
    CHECK(brightness(2.0f, {game::ArmourRang{}}) < 0.7f * telling);
    CHECK(brightness(3.0f, {game::EnemyHit{}, game::ArmourRang{}}) == telling);
}

TEST_CASE_FIXTURE(Fight, "each new kind is introduced once, and two that come together take turns") {
    tick(1.0f, {}, {.alive = only(EnemyKind::husk)});
    CHECK_FALSE(shows(hud, "HUSK"));
    tick(2.0f, {}, {.alive = only(EnemyKind::brute) | only(EnemyKind::leaper)});
    CHECK(shows(hud, "BRUTEBulletsbounceoff."));
    CHECK_FALSE(shows(hud, "LEAPER"));
    tick(8.0f);
    CHECK(shows(hud, "LEAPER"));
    tick(14.0f, {}, {.alive = only(EnemyKind::brute)});
    CHECK_FALSE(shows(hud, "BRUTE"));
    CHECK_FALSE(shows(hud, "LEAPER"));
}

TEST_CASE_FIXTURE(Fight, "the giant has a bar from its arrival to its fall, which its wounds shorten") {
    const auto bar = [this] {
        return quads_where([](const view::Quad& quad) {
            return quad.anchor == glm::vec2(0.0f, -1.0f) && quad.colour == ui::colours::danger;
        });
    };
    tick(1.0f, {game::EnemySpawned{{}, EnemyKind::brute}});
    CHECK(bar().empty());
    tick(2.0f, {game::EnemySpawned{{}, EnemyKind::giant}});
    const float whole = bar().at(0).across.x;
    tick(3.0f, {game::GiantWounded{{}, true, 0.25f}, game::EnemyKilled{}});
    CHECK(bar().at(0).across.x == doctest::Approx(0.25f * whole));
    tick(4.0f, {game::EnemyKilled{.kind = EnemyKind::giant}});
    CHECK(bar().empty());
}
