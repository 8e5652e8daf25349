#include <doctest/doctest.h>

#include "core/text_file.hpp"
#include "ui/displayed.hpp"

using namespace swathe;
using test::card_for;
using test::shows;
using ui::Lesson;

namespace {

std::vector<std::string> all_lessons_but(std::string_view wanted) {
    std::vector<std::string> names;
    names.reserve(ui::lesson_count);
    for (std::size_t index = 0; index < ui::lesson_count; ++index)
        names.emplace_back(ui::plan_of(static_cast<Lesson>(index)).name);
    std::erase(names, wanted);
    return names;
}

struct Pupil : test::Displayed {
    std::vector<std::string> learned;

    explicit Pupil(std::vector<std::string> known = {}, const game::Setup& setup = {.horde = 0})
        : Displayed(setup), learned(std::move(known)) {
        hud.teach(learned);
    }
    [[nodiscard]] bool knows(std::string_view name) const { return std::ranges::count(learned, name) == 1; }
    [[nodiscard]] bool sees_a_card() {
        return std::ranges::count(hud.draw_list().quads, glm::vec2(0.0f, 1.0f), &view::Quad::anchor) > 0;
    }
};

game::Setup on_the_course(std::optional<glm::vec3> start = {}) {
    static const auto course = std::make_shared<const level::Stage>(level::make_course());
    return {.start = start, .stage = course};
}

}  // namespace

TEST_CASE("a new player is taught to move and then to look, and is not taught again") {
    Pupil first;
    first.watch("1");
    CHECK(shows(first.hud, "MOVEWASD"));
    CHECK_FALSE(shows(first.hud, "LOOK"));
    first.watch("1 left");
    CHECK(first.learned == std::vector<std::string>{"move"});
    CHECK(shows(first.hud, "MOVE"));  // ticked
    first.watch("3.5");
    CHECK(shows(first.hud, "LOOKMOUSE"));

    Pupil again(first.learned);
    again.watch("1");
    CHECK(shows(again.hud, "LOOK"));
    again.learned.clear();
    again.watch("15");
    CHECK(shows(again.hud, "MOVE"));
}

TEST_CASE("every move and weapon is learned by doing it, with hints off too") {
    Pupil pupil;
    pupil.hud.set_comfort({.hints = false});
    pupil.watch(
        "0.5 fire\n0.1 reload\n1.3\n0.6 alt\n0.1 jump\n0.3\n0.1 jump\n0.3\n0.5 crouch\n0.3 raygun\n0.8 fire\n"
        "1.1 alt pitch=80\n0.3\n0.3 blade pitch=0\n0.6 alt\n0.6 forward sprint\n0.2 forward crouch\n0.3 "
        "back\n0.2 back dash fire");
    for (const char* name : {"fire", "reload", "aim", "jump", "double_jump", "slam", "ray_gun", "blast",
                             "focus", "move", "sprint", "slide", "dash", "dash_slash"})
        CHECK_MESSAGE(pupil.knows(name), std::string(name));
    CHECK_FALSE(pupil.knows("blade"));  // it has cut nothing
    pupil.watch("3");
    CHECK_FALSE(pupil.sees_a_card());
}

TEST_CASE("a lesson that is ignored is shown twice in a run, briefly") {
    Pupil pupil(all_lessons_but("move"));
    int showings = 0;
    int seconds = 0;
    for (bool shown = false; pupil.game.clock() < 130.0;) {
        pupil.watch("1");
        const bool before = std::exchange(shown, pupil.sees_a_card());
        showings += shown && !before ? 1 : 0;
        seconds += shown ? 1 : 0;
    }
    CHECK(showings == 2);
    CHECK(seconds <= 20);
}

TEST_CASE("the blade is taught when husks come near, and the reload when rounds run low") {
    Pupil pressed(all_lessons_but("blade"), {.horde = 3, .invulnerable = true});
    while (!pressed.sees_a_card() && pressed.game.clock() < 20.0) pressed.watch("0.1");
    CHECK(shows(pressed.hud, "BLADE3THENLMB"));
    CHECK(pressed.game.horde().count_touching(pressed.game.player().position(), 8.0f, 4.0f) > 0);

    Pupil firing(all_lessons_but("reload"));
    firing.watch("2.5 fire");
    CHECK_FALSE(firing.sees_a_card());
    firing.watch("1 fire");
    CHECK(shows(firing.hud, "RELOADR"));
}

TEST_CASE("a climb is taught facing one, a wall run beside a wall, and a slam high in the air") {
    const game::Setup course = on_the_course();
    const auto slab = [&course](level::Slab::Kind kind) {
        return *std::ranges::find(course.stage->slabs, kind, &level::Slab::kind);
    };
    const auto useful = [](glm::vec3 start, std::string_view lines, Lesson lesson) {
        test::Match match(on_the_course(start));
        match.play(lines);
        return ui::read_practice(match.game, {}, 0.0f, {}).useful.has(lesson);
    };
    const glm::vec3 foot = slab(level::Slab::Kind::climbable).min + glm::vec3(2.0f, 0.1f, 5.0f);
    CHECK(useful(foot, "0.2", Lesson::climb));
    CHECK_FALSE(useful(foot + glm::vec3(3.5f, 0.0f, 0.0f), "0.2", Lesson::climb));
    CHECK(useful(foot + glm::vec3(4.0f, 0.0f, -3.0f), "0.2 yaw=90\n0.15 forward", Lesson::wall_run) !=
          useful(foot + glm::vec3(4.0f, 0.0f, -3.0f), "0.2 yaw=-90\n0.15 forward", Lesson::wall_run));
    CHECK_FALSE(useful(foot, "0.2\n0.4 jump", Lesson::slam));
    CHECK(useful(foot + up * 9.0f, "0.2", Lesson::slam));
}

TEST_CASE("a card has the player's own buttons, on the device in hand") {
    view::Prompts prompts = test::usual_prompts();
    CHECK(card_for(Lesson::raygun, prompts).starts_with("RAYGUN2THENHOLDLMB"));
    CHECK(card_for(Lesson::raygun, prompts, game::WeaponKind::raygun).starts_with("RAYGUNHOLDLMB"));
    prompts.labels[view::Action::forward][0] = "Z";
    prompts.labels[view::Action::blade] = {};
    prompts.labels[view::Action::dash][0] = "";
    CHECK(card_for(Lesson::move, prompts).starts_with("MOVEZASD"));
    CHECK(card_for(Lesson::blade, prompts).starts_with("BLADEFTHEN"));
    CHECK_FALSE(ui::has_buttons_for(Lesson::dash, prompts));
    prompts.pad_in_hand = prompts.sprint_toggles = true;
    CHECK(ui::has_buttons_for(Lesson::dash, prompts));
    CHECK(card_for(Lesson::move, prompts).starts_with("MOVELEFTSTICK"));
    CHECK(card_for(Lesson::sprint, prompts).starts_with("SPRINTLS"));
}

TEST_CASE("a run of the course is taught the move of every stretch, and learns them all") {
    Pupil pupil({"move"}, on_the_course());
    const game::Script script("course", read_text_file(SWATHE_COURSE_SCRIPT));
    std::string seen;
    for (std::int64_t tick = 0; tick < script.ticks() && !pupil.game.over(); ++tick) {
        pupil.watch(script.at(tick));
        if (tick % 20 == 0) seen += test::words_on(pupil.hud);
    }
    REQUIRE(pupil.game.over());
    for (const level::Checkpoint& checkpoint : pupil.game.setup().stage->checkpoints) {
        if (!checkpoint.prompt.empty()) CHECK_MESSAGE(pupil.knows(checkpoint.prompt), checkpoint.prompt);
    }
    for (const char* title :
         {"JUMPSPACE", "DOUBLEJUMP", "AIRDASH", "SLIDE", "WALLRUN", "RUNUP", "CLIMB", "SLAM", "PAD"})
        CHECK_MESSAGE(seen.find(title) != std::string::npos, std::string(title));
}

TEST_CASE("one who knows the course is reminded of a move only after a fall") {
    Pupil pupil(all_lessons_but(""), on_the_course());
    pupil.watch("2 forward");
    CHECK_FALSE(pupil.sees_a_card());
    while (pupil.all<game::Respawned>().empty() && pupil.game.clock() < 9.0) pupil.watch("0.1 left");
    CHECK(shows(pupil.hud, "JUMPSPACE"));
}
