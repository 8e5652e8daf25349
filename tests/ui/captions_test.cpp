#include <doctest/doctest.h>

#include "support/mallocs.hpp"
#include "ui/displayed.hpp"

using namespace swathe;
using game::EnemyKind;

namespace {

struct Captioned {
    ui::Captions captions;
    view::DrawList list;

    std::string tick(float now, const game::Events& events = {}, glm::vec3 player = {}) {
        captions.follow(player, now);
        for (const game::Event& event : events) captions.take(event, now);
        list.start_again();
        captions.paint(list, -400.0f);
        return test::words_on(list);
    }
    [[nodiscard]] glm::vec3 arrow() const { return list.quads.back().bearing.direction; }
};

}  // namespace

TEST_CASE_FIXTURE(Captioned, "a caption's arrow follows its source as the player moves, and then it goes") {
    CHECK(tick(1.0f, {game::EnemyWoundUp{{0, 0, 5}, EnemyKind::brute}}) == "Bruterevs");
    CHECK(arrow() == glm::vec3(0, 0, 1));
    CHECK(glm::distance(list.quads.back().animation.pivot, list.quads.back().corner) < 12.0f);
    tick(2.0f, {}, {3, 0, 5});
    CHECK(arrow() == glm::vec3(-1, 0, 0));
    CHECK(tick(3.0f).empty());
}

TEST_CASE_FIXTURE(Captioned, "repeats share a line, which points at the nearest and lasts while they do") {
    CHECK(tick(1.0f, {game::FuseLit{{9, 0, 0}}, game::FuseLit{{0, 0, -4}}, game::FuseLit{{-7, 0, 0}}}) ==
          "Fusefizzes");
    CHECK(arrow() == glm::vec3(0, 0, -1));
    tick(2.5f, {game::FuseLit{{9, 0, 0}}});
    CHECK(tick(4.0f) == "Fusefizzes");
    CHECK(arrow() == glm::vec3(1, 0, 0));
}

TEST_CASE_FIXTURE(Captioned, "only the four most urgent sounds within earshot are named") {
    constexpr glm::vec3 near{2, 0, 0};
    CHECK(tick(1.0f, {game::PickupDropped{near}, game::WaveStarted{}, game::SpawnWarned{near},
                      game::BoltFired{near}, game::EnemyWoundUp{near, EnemyKind::bomber},
                      game::FuseLit{{90, 0, 0}}}) == "BomberbeepsBoltwhistlesPackrisesWavebegins");
}

TEST_CASE("captions are off until asked for, and tell of a horde only while it is out of sight") {
    test::Displayed displayed({.horde = 60, .invulnerable = true});
    displayed.watch("6");
    CHECK_FALSE(test::shows(displayed.hud, "Husk"));
    displayed.hud.set_comfort({.captions = true});
    displayed.watch("2");
    CHECK(test::shows(displayed.hud, "HuskwhinesHordeclosesin"));
    displayed.watch("0.9 back sprint");
    CHECK_FALSE(ui::find_unseen_crowd(displayed.game));
    displayed.watch("0.02 yaw=180");
    CHECK(ui::find_unseen_crowd(displayed.game));
}

TEST_CASE("a magazine that runs low is captioned") {
    test::Displayed displayed;
    displayed.hud.set_comfort({.captions = true});
    displayed.watch("4.5 fire");
    CHECK_FALSE(test::shows(displayed.hud, "Ammunitionlow"));
    displayed.watch("0.5 fire");
    CHECK(test::shows(displayed.hud, "Ammunitionlow"));
}

TEST_CASE("neither captions nor lessons allocate in a fight") {
    test::Displayed displayed(
        {.horde = 100, .invulnerable = true, .kinds{EnemyKind::husk, EnemyKind::bomber, EnemyKind::caster}});
    std::vector<std::string> learned;
    ui::Hud& hud = displayed.hud;
    hud.teach(learned);
    hud.set_comfort({.captions = true});
    displayed.watch("0.1");
    std::size_t allocations = 0;
    for (int tick = 0; tick < 900; ++tick) {
        const game::Command command = displayed.bot.decide(displayed.game);
        displayed.tick(command);
        const std::size_t before = test::mallocs();
        hud.follow(displayed.game, command);
        static_cast<void>(hud.draw_list());
        allocations += test::mallocs() - before;
    }
    CHECK(allocations == 0);
    CHECK(learned.size() > 3);
}
