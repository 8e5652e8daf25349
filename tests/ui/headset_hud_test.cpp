#include <doctest/doctest.h>

#include "support/mallocs.hpp"
#include "support/near.hpp"
#include "ui/controllers.hpp"
#include "ui/displayed.hpp"
#include "view/signals.hpp"

using namespace swathe;
using test::Near;

namespace {

// With the gun arm across the chest, and the eyes on it.
game::Tracking checking_the_time(bool left_handed = false) {
    const float side = left_handed ? -1.0f : 1.0f;
    return {.head = {{0.0f, 1.6f, 0.0f}, look_rotation(0.0f, -45.0f)},
            .gun = {{{0.13f * side, 1.3f, -0.3f}, look_rotation(-90.0f * side)}},
            .left_handed = left_handed};
}

struct Wearer : test::Match {
    ui::Hud hud{{100.0f, ui::read_gun(game), game.player().dash_charges(), "Mappers", true, true}};
    game::Command command{.tracking = game::Tracking{}};
    std::vector<std::string> learned;

    explicit Wearer(const game::Setup& setup = {.horde = 0, .vr = true}) : Match(setup) {
        hud.set_prompts(test::controller_prompts());
    }

    void wait(float seconds) {
        for (long left = std::lround(seconds * ticks_per_second); left > 0; --left) {
            tick(command);
            hud.follow(game, command);
            static_cast<void>(panels());
        }
    }
    [[nodiscard]] std::span<const view::Panel> panels() { return hud.panels(*command.tracking, 0.0f); }
    [[nodiscard]] std::optional<view::Panel> showing(std::string_view words) {
        for (const view::Panel& panel : panels()) {
            if (test::words_on(*panel.list).find(words) != std::string::npos) return panel;
        }
        return std::nullopt;
    }
    [[nodiscard]] std::string rounds() const { return std::to_string(game.arsenal().ammunition().loaded); }
    [[nodiscard]] float yaw_of_board() {
        return yaw_of(showing("Mappers").value().pose.position - command.tracking->head.position);
    }
};

// Of the smallest letter, in degrees to its em as the head sees it.
float smallest_em(const view::Panel& panel, const Transform& head) {
    float least = 1e9f;
    for (const view::Quad& quad : panel.list->quads) {
        for (char letter = '0'; letter <= 'z'; ++letter) {
            const ui::Glyph& glyph = ui::hud_font().glyph(letter);
            if (quad.glyph == glyph.atlas) least = std::min(least, quad.across.x / glyph.size.x);
        }
    }
    return degrees(least * panel.size.x / panel.canvas.x / glm::distance(panel.pose.position, head.position));
}

}  // namespace

TEST_CASE_FIXTURE(Wearer, "either wrist is read the right way up, and is out of the way while aiming") {
    for (const bool left_handed : {false, true}) {
        const game::Tracking wearer = *(command.tracking = checking_the_time(left_handed));
        const view::Panel wrist = showing("SCORE").value();
        CHECK(glm::distance(wrist.pose.position, wearer.gun.pose.apply({0.0f, 0.0f, 0.13f})) < 0.08f);
        CHECK(glm::dot(wrist.pose.right(), wearer.head.right()) > 0.99f);
        CHECK(glm::dot(wrist.pose.forward(), wearer.head.forward()) > 0.99f);
        CHECK(smallest_em(wrist, wearer.head) > 1.0f);
        CHECK(showing("100DASH"));
        command.tracking->head.rotation = look_rotation(0.0f, 5.0f);
        CHECK_FALSE(showing("SCORE"));
    }
    command.tracking = game::Tracking{.gun = {{{0.0f, 1.48f, -0.5f}}}};
    CHECK_FALSE(showing("SCORE"));
    const view::Panel gun = showing(rounds()).value();
    CHECK(gun.pose.position.y > 1.54f);
    CHECK(gun.pose.position.x + 0.5f * gun.size.x < -0.01f);
    CHECK(glm::dot(gun.pose.forward(), command.tracking->head.forward()) > 0.95f);
    CHECK(hud.draw_list().quads.empty());
}

TEST_CASE_FIXTURE(Wearer, "the gun's panel counts rounds and shows a reload, and is laid out only then") {
    wait(0.5f);
    const view::DrawList& gun = *showing(rounds()).value().list;
    const std::string full = rounds();
    const std::uint64_t revision = gun.revision;
    command.tracking->head.rotation = look_rotation(40.0f);
    wait(0.5f);
    CHECK(gun.revision == revision);
    command.held.set(game::Control::fire);
    wait(0.5f);
    CHECK(rounds() != full);
    CHECK(test::words_on(gun) == rounds());
    command.held = {};
    command.held.set(game::Control::reload);
    wait(0.3f);
    CHECK(test::words_on(gun) == "RELOAD");

    const std::size_t before = test::mallocs();
    hud.set_comfort({.hud_scale = 1.2f});
    static_cast<void>(panels());
    CHECK(test::mallocs() == before);
}

TEST_CASE_FIXTURE(Wearer, "the board stays upright, waits through a glance, and comes round after a turn") {
    wait(0.1f);
    command.tracking->head.rotation = look_rotation(15.0f, -80.0f, 0.0f);
    wait(0.2f);
    CHECK(yaw_of_board() < 3.0f);
    command.tracking->head.rotation = look_rotation(170.0f, 30.0f);
    wait(0.05f);
    CHECK(yaw_of_board() < 130.0f);
    wait(4.0f);
    CHECK(yaw_of_board() == Near{170.0f, 2.0f});
    command.tracking->head.rotation = look_rotation(170.0f, 30.0f, 25.0f);
    wait(0.1f);
    CHECK((showing("Mappers").value().pose.rotation * up).y == Near{1.0f, 1e-4f});
}

TEST_CASE_FIXTURE(Wearer, "news and lessons are legible, above the fight and on the board, at any scale") {
    hud.teach(learned);
    wait(1.0f);
    hud.read(std::array<game::Event, 2>{game::WaveStarted{3, 400},
                                        game::EnemySpawned{.kind = game::EnemyKind::giant}},
             {}, 1.0f);
    for (const float scale : {0.6f, 1.0f, 1.5f}) {
        hud.set_comfort({.hud_scale = scale});
        const view::Panel board = showing("MOVELeftstick").value();
        CHECK(showing("400ENEMIESGIANT"));
        CHECK(smallest_em(board, command.tracking->head) > scale);
        const auto misplaced = std::ranges::count_if(board.list->quads, [&](const view::Quad& quad) {
            const glm::vec2 at = 0.5f * quad.anchor * board.canvas + quad.corner + quad.down;
            return (at.y > -90.0f && at.y < 300.0f) || glm::length(at) > 0.5f * board.canvas.x;
        });
        CHECK(misplaced == 0);
    }
}

TEST_CASE_FIXTURE(Wearer, "a warning hangs where the head looks, in the player's palette and with no flash") {
    hud.set_comfort({.flashes = 0.0f, .palette = view::Palette::tritanopia});
    command.tracking->head.rotation = look_rotation(100.0f, -30.0f);
    wait(0.5f);
    hud.read(std::array<game::Event, 1>{game::EnemyWoundUp{.position = {0.0f, 0.0f, 2.0f}, .seconds = 1.0f}},
             {}, 0.5f);
    int pointers = 0;
    for (const view::Panel& panel : panels()) {
        for (const view::Quad& quad : panel.list->quads) {
            CHECK(quad.animation.pop == 0.0f);
            if (quad.bearing.direction.z < 0.9f || quad.colour.a < 1.0f) continue;
            ++pointers;
            CHECK(glm::vec3(quad.colour) == view::signals_of(view::Palette::tritanopia).danger);
            CHECK(glm::dot(panel.pose.forward(), command.tracking->head.forward()) > 0.999f);
            CHECK(panel.hidden_within == 0.0f);
        }
    }
    CHECK(pointers > 0);
    CHECK(showing("STEPBACK").value().in_the_dark);
}

TEST_CASE_FIXTURE(Wearer, "a headset's lessons are taught to one who knows a screen's, and learned apart") {
    learned = {"move", "look"};
    hud.teach(learned);
    wait(1.0f);
    CHECK(showing("MOVELeftstick"));
    command.move = {1.0f, 0.0f};
    wait(1.0f);
    command.move = {};
    wait(3.5f);
    CHECK(showing("TURNRightstick"));
    command.yaw = 45.0f;
    wait(3.5f);
    CHECK(showing("WRISTLOOKATYOURGUNARM"));
    command.tracking = checking_the_time();
    wait(0.5f);
    CHECK(learned == std::vector<std::string>{"move", "look", "vr_move", "vr_turn", "vr_wrist"});
}

TEST_CASE("a screen's run that is watched in a headset keeps both its list and its panels up to date") {
    ui::Hud hud({.health = 100.0f, .credit = "Mappers"});
    for (const int wave : {1, 2}) {
        hud.read(std::array<game::Event, 1>{game::WaveStarted{wave, 60}}, {}, 0.0f);
        CHECK(test::shows(hud, "WAVE" + std::to_string(wave)));
        CHECK(test::words_on(*hud.panels({}, 0.0f).front().list) ==
              "WAVE" + std::to_string(wave) + "60ENEMIESMappers");
    }
}

TEST_CASE("in a headset a card names the controllers' inputs, and one that they lack is skipped") {
    view::Prompts prompts = test::controller_prompts();
    for (std::size_t index = 0; index < ui::lesson_count; ++index) {
        const auto lesson = static_cast<ui::Lesson>(index);
        CHECK(ui::has_buttons_for(lesson, prompts) == (lesson != ui::Lesson::aim));
    }
    CHECK(test::card_for(ui::Lesson::climb, prompts).starts_with("CLIMBHOLDGripTHENPULL"));
    CHECK(test::card_for(ui::Lesson::focus, prompts).starts_with("FOCUSHOLDRighttrigger"));
    CHECK(test::card_for(ui::Lesson::raygun, prompts).starts_with("SWAPGUNSX"));
    prompts.labels[view::Action::blade] = {};
    CHECK_FALSE(ui::has_buttons_for(ui::Lesson::focus, prompts));
}
