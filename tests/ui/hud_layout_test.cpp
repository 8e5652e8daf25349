#include <doctest/doctest.h>

#include "ui/displayed.hpp"
#include "ui/painter.hpp"

using namespace swathe;

namespace {

struct Extent {
    glm::vec2 anchor, min, max;
};

// Of what stays put and has an edge, in units from the middle of the HUD's frame.
std::vector<Extent> extents_of(const view::DrawList& list, glm::vec2 half) {
    std::vector<Extent> extents;
    for (const view::Quad& quad : list.quads) {
        if (quad.finish.softness > 0.0f || quad.bearing.direction != glm::vec3(0.0f)) continue;
        const glm::vec2 corner = quad.anchor * half + quad.corner;
        const glm::vec2 none(0.0f);
        extents.push_back({quad.anchor, corner + glm::min(quad.across, none) + glm::min(quad.down, none),
                           corner + glm::max(quad.across, none) + glm::max(quad.down, none)});
    }
    return extents;
}

void check_it_fits(const view::DrawList& list, glm::ivec2 window) {
    CAPTURE(window.x);
    const glm::vec2 half = 0.5f * view::canvas_of(view::hud_frame(window));
    const std::vector<Extent> extents = extents_of(list, half);
    int off_screen = 0;
    int overlaps = 0;
    for (const Extent& one : extents) {
        off_screen += glm::any(glm::greaterThan(glm::max(-one.min, one.max), half)) ? 1 : 0;
        overlaps += static_cast<int>(std::ranges::count_if(extents, [&one](const Extent& other) {
            return one.anchor != other.anchor &&
                   glm::all(glm::lessThan(glm::max(one.min, other.min), glm::min(one.max, other.max)));
        }));
    }
    CHECK(off_screen == 0);
    CHECK(overlaps == 0);
}

// Everything at once, each part at its largest.
void crowd_the_screen(ui::Hud& hud, bool with_a_banner) {
    constexpr glm::vec3 near{2.0f, 0.0f, 0.0f};
    hud.read(game::Events{game::WaveStarted{1000, 250'000}}, {}, 1.0f);
    game::Events events{game::ScoreChanged{9'999'999'999}, game::EnemySpawned{near, game::EnemyKind::giant},
                        game::ReloadStarted{1.0f},         game::EnemyWoundUp{near, game::EnemyKind::leaper},
                        game::GroundPounded{near},         game::GiantStepped{near},
                        game::StyleShown{"off the wall"},  game::StyleShown{"dash-slash"},
                        game::StyleShown{"airborne"}};
    if (with_a_banner) events.emplace_back(game::UpgradeTaken{"An upgrade with a long name"});
    hud.read(events, {}, 9.0f);
    hud.set_fight({.enemies_left = 250'000,
                   .multiplier = 7.9f,
                   .highest_multiplier = 8.0f,
                   .stale = true,
                   .alive = ui::Kinds().set()});
}

}  // namespace

TEST_CASE("at any scale and in any window, no part of the HUD meets another or leaves the screen") {
    for (const bool with_a_banner : {false, true}) {
        test::Displayed displayed;
        std::vector<std::string> learned;
        displayed.hud.teach(learned);
        displayed.hud.set_comfort({.captions = true});
        displayed.watch("0.6");
        crowd_the_screen(displayed.hud, with_a_banner);
        for (const float scale : {0.6f, 1.0f, 1.1f, 1.3f, 1.5f}) {
            CAPTURE(scale);
            displayed.hud.set_comfort({.hud_scale = scale, .captions = true});
            REQUIRE(test::shows(displayed.hud, "MOVE"));
            REQUIRE(test::shows(displayed.hud, with_a_banner ? "UPGRADE" : "chevrons"));
            for (const glm::ivec2 window : {glm::ivec2(1024, 768), {1920, 1080}, {5120, 1440}, {720, 1280}})
                check_it_fits(displayed.hud.draw_list(), window);
        }
    }
}

TEST_CASE("every lesson's card fits the narrowest HUD, with a pad's long names") {
    view::Prompts prompts = test::usual_prompts();
    prompts.pad_in_hand = true;
    view::DrawList list;
    for (std::size_t lesson = 0; lesson < ui::lesson_count; ++lesson)
        ui::LessonCard{static_cast<ui::Lesson>(lesson), 0.0f}.paint(list, prompts);
    float reach = 0.0f;
    for (const Extent& extent : extents_of(list, {})) reach = std::max({reach, -extent.min.x, extent.max.x});
    CHECK(reach < 260.0f);
}

TEST_CASE("the HUD keeps to the middle 21:9 of a wider window") {
    CHECK(view::hud_frame({5120, 1440}) == glm::ivec2(3440, 1440));
    CHECK(view::hud_frame({1920, 1080}) == glm::ivec2(1920, 1080));
    CHECK(view::hud_frame({1024, 768}) == glm::ivec2(1024, 768));
}

TEST_CASE("a palette leaves none of the usual colours, and with no flashes nothing pops") {
    ui::Hud hud({100.0f, {game::WeaponKind::rifle, 90, 90}, 2});
    crowd_the_screen(hud, true);
    const auto count = [&hud](const auto& test) {
        return std::ranges::count_if(hud.draw_list().quads, test);
    };
    const auto usual = [](const view::Quad& quad) {
        return quad.colour == ui::colours::energy || quad.colour == ui::colours::danger;
    };
    const auto pops = [](const view::Quad& quad) { return quad.animation.pop != 0.0f; };
    CHECK(count(usual) > 20);
    CHECK(count(pops) > 20);
    hud.set_comfort({.flashes = 0.0f, .palette = view::Palette::deuteranopia});
    CHECK(count(usual) == 0);
    CHECK(count(pops) == 0);
}
