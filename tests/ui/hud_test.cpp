#include "ui/hud.hpp"

#include <doctest/doctest.h>

#include "ui/screens.hpp"
#include "ui/text.hpp"
#include "ui/words.hpp"

using namespace swathe;
using test::shows;
using test::words_on;

namespace {

ui::GunReadout rifle_with(int rounds) {
    return {game::WeaponKind::rifle, rounds, 90};
}

}  // namespace

TEST_CASE("the HUD is rebuilt only when an event changes it") {
    ui::Hud hud({100.0f, rifle_with(90)});
    const std::uint64_t first = hud.draw_list().revision;
    hud.read(game::Events{game::Footstep{}, game::Jumped{}, game::SurfaceHit{}}, {5, 0, 5}, 3.0f);
    hud.set_comfort({});
    hud.set_gun(rifle_with(90));
    hud.set_fight({});
    CHECK(hud.draw_list().revision == first);
    hud.read(game::Events{game::ScoreChanged{10}}, {}, 3.1f);
    CHECK(hud.draw_list().revision != first);
}

TEST_CASE("it shows health, ammunition, wave, enemies left and score") {
    ui::Hud hud({100.0f, rifle_with(90)});
    hud.read(game::Events{game::WaveStarted{5, 2000}, game::PlayerHurt{.health = 57.2f}, game::EnemyKilled{},
                          game::ScoreChanged{12345}},
             {}, 1.0f);
    hud.set_gun(rifle_with(37));
    hud.set_fight({.enemies_left = 1999});
    for (const std::string_view text : {"58HEALTH", "37RIFLE", "WAVE5", "1,999LEFT", "SCORE12,345"})
        CHECK_MESSAGE(shows(hud, text), words_on(hud));
}

TEST_CASE("a spent dash charge shows as a bar that refills until it returns") {
    ui::Hud hud({100.0f, rifle_with(90), 2});
    const auto refilling = [&hud] {
        return std::ranges::count_if(hud.draw_list().quads,
                                     [](const view::Quad& quad) { return quad.animation.fill == 2.3f; });
    };
    CHECK(shows(hud, "DASH"));
    hud.read(game::Events{game::DashChargesChanged{0, false, 2.3f}}, {}, 1.0f);
    CHECK(refilling() == 2);
    hud.read(game::Events{game::DashChargesChanged{2, true, 0.0f}}, {}, 3.3f);
    CHECK(refilling() == 0);
}

TEST_CASE("a race shows a running clock, until the finish") {
    ui::Hud hud({100.0f, rifle_with(90)});
    hud.read(game::Events{game::CheckpointReached{1, 3, 4.0f, "jump"}}, {}, 4.0f);
    hud.read({}, {}, 6.5f);
    CHECK(shows(hud, "6.5"));
    hud.read(game::Events{game::CheckpointReached{2, 3, 12.25f, ""}}, {}, 12.25f);
    CHECK(words_on(hud).empty());
}

TEST_CASE("what the blade wins back is counted up beside the gauges") {
    ui::Hud hud({100.0f, rifle_with(90)});
    hud.read(game::Events{game::PlayerHurt{.health = 50.0f}}, {}, 1.0f);
    hud.set_gun(rifle_with(20));
    hud.read(game::Events{game::PlayerHealed{53.0f}, game::Restocked{25}}, {}, 2.0f);
    hud.set_gun(rifle_with(25));
    hud.read(game::Events{game::PlayerHealed{59.0f}, game::Restocked{35}}, {}, 2.2f);
    hud.set_gun(rifle_with(35));
    for (const std::string_view text : {"59HEALTH", "35RIFLE", "+9+15"})
        CHECK_MESSAGE(shows(hud, text), words_on(hud));
    hud.read(game::Events{game::PlayerHealed{62.0f}}, {}, 9.0f);
    CHECK(shows(hud, "+3"));
}

TEST_CASE("a change of weapon breaks off the reload") {
    ui::Hud hud({100.0f, rifle_with(90)});
    hud.read(game::Events{game::ReloadStarted{1.2f}}, {}, 1.0f);
    CHECK(shows(hud, "RELOADING"));
    hud.read(game::Events{game::WeaponDrawn{game::WeaponKind::blade, 0.1f}}, {}, 1.3f);
    CHECK_FALSE(shows(hud, "RELOADING"));
}

TEST_CASE("only in focus is there a guide line, at the angle of the cut") {
    ui::Hud hud({100.0f, rifle_with(90)});
    const auto guided = [&hud] {
        return std::ranges::any_of(hud.draw_list().quads, [](const view::Quad& quad) {
            return quad.anchor == glm::vec2(0.0f) &&
                   glm::distance(quad.corner, glm::vec2(0.866f, -0.5f) * 200.0f) < 25.0f;
        });
    };
    hud.set_cut_angle(30.0f);
    CHECK_FALSE(guided());
    hud.read(game::Events{game::FocusChanged{true}}, {}, 1.0f);
    CHECK(guided());
    hud.set_cut_angle(-30.0f);
    CHECK_FALSE(guided());
}

TEST_CASE("an upgrade is named as it is taken, for a while") {
    ui::Hud hud({100.0f, rifle_with(90)});
    hud.read(game::Events{game::WaveCleared{1}, game::UpgradeTaken{"Long reach"}}, {}, 1.0f);
    CHECK(shows(hud, "LONGREACH"));
    hud.read({}, {}, 5.0f);
    CHECK_FALSE(shows(hud, "LONGREACH"));
}

TEST_CASE("the loading screen names the level, the step and how far it has got") {
    view::DrawList list;
    ui::paint_loading_screen(list, "monaco.osm", "raising roofs", 0.42f, "ESC");
    CHECK(words_on(list) == "monaco.osmRAISINGROOFS42%ESCTOCANCEL");
}

TEST_CASE("thousands are grouped") {
    CHECK(ui::grouped(999) == "999");
    CHECK(ui::grouped(1'234'567) == "1,234,567");
    CHECK(ui::grouped(-999) == "-999");
    CHECK(ui::grouped(-123'456) == "-123,456");
}

TEST_CASE("capitals leave other alphabets as they are") {
    CHECK(ui::upper_case("ray_gun é ц") == "RAY GUN é ц");
}

TEST_CASE("a map's credit stays on the screen, in play and after death") {
    ui::Hud hud({.health = 100.0f, .gun = rifle_with(90), .credit = "© OpenStreetMap contributors"});
    CHECK(shows(hud, "OpenStreetMapcontributors"));
    CHECK_FALSE(shows(hud, "?"));
    hud.read(game::Events{game::PlayerHurt{.health = 0.0f}}, {}, 1.0f);
    CHECK_FALSE(shows(hud, "HEALTH"));
    CHECK(shows(hud, "OpenStreetMapcontributors"));
}
