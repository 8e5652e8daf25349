#include "game/input/script.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"

using namespace swathe;
using namespace swathe::game;

TEST_CASE("controls are held for their line alone, and the view stays until it is set again") {
    const Script script(
        "s",
        "# a comment\n1.0  forward sprint\n\n0.1\tFORWARD jump yaw=15 pitch=-5 # why\n0.8 left right back");
    CHECK(script.ticks() == 114);
    CHECK(script.at(59).held.has(Control::sprint));
    CHECK(script.at(59).yaw == 0.0f);
    CHECK_FALSE(script.at(60).held.has(Control::sprint));
    CHECK(script.at(60).held.has(Control::jump));
    CHECK((script.at(66).move == glm::vec2(0.0f, -1.0f)));
    CHECK(script.at(66).pitch == -5.0f);
    CHECK(script.at(500).yaw == 15.0f);
    CHECK((script.at(500).move == glm::vec2(0.0f)));
}

TEST_CASE("every control has its own word") {
    for (int index = 0; index <= static_cast<int>(Control::reshape); ++index) {
        const Script script("s", "1 " + std::string(name_of(static_cast<Control>(index))));
        CHECK(script.at(0).held.bits() == 1U << static_cast<unsigned>(index));
    }
    CHECK(name_of(Control::jump) == "jump");
    CHECK(name_of(Control::reload) == "reload");
    CHECK(name_of(Control::reshape) == "reshape");
}

TEST_CASE("many short lines keep time, and a press shorter than a tick is not lost") {
    std::string lines;
    for (int i = 0; i < 1000; ++i) lines += "0.025 forward\n";
    CHECK(Script("s", lines).ticks() == 1500);
    CHECK(Script("s", "0.001 jump\n1").at(0).held.has(Control::jump));
}

TEST_CASE("a decimal comma is understood, unless it could group thousands") {
    CHECK(Script("s", "0,5 yaw=-12,5").ticks() == 30);
    CHECK(Script("s", "0,125 yaw=-12,5").at(0).yaw == -12.5f);
    CHECK_THROWS_WITH_AS(Script("s", "1,500 forward"), doctest::Contains("comma in '1,500'"), InputError);
}

TEST_CASE("a wrong line is named, with its file, its number and a fix") {
    const auto refuses = [](std::string_view line, const char* message) {
        CHECK_THROWS_WITH_AS(Script("moves.txt", "1 forward\n" + std::string(line)),
                             doctest::Contains(message), InputError);
    };
    refuses("1 jmp", "moves.txt:2: 'jmp' is not a control; did you mean 'jump'?");
    refuses("forward 1", "moves.txt:2: 'forward' is not a time");
    refuses("-1 forward", "'-1' is not a time");
    refuses("nan forward", "'nan' is not a time");
    refuses("1e30", "past 24 hours");
    refuses("1 yaw=left", "'yaw=left' does not give an angle");
    refuses("1 yaw = 5", "no spaces");
    refuses("1 fire=1", "'fire=1' is not a control");
    CHECK_THROWS_WITH_AS(Script("moves.txt", "# nothing\n"), doctest::Contains("empty"), InputError);
}
