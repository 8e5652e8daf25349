#include <doctest/doctest.h>

#include "app/program.hpp"

using namespace swathe;
using test::Program;

namespace {

// A server that resets when the game leaves signals xvfb-run, which may then fail as it tidies up.
const std::string on_a_screen = "timeout 300 xvfb-run -a -s '-screen 0 640x480x24 -noreset' ";

// Plays in a real window under Xvfb. `steps` waits on the game's own trace, so a slow machine only makes it
// take longer. A pause writes nothing there, and is known by a second's silence.
test::Outcome play(const Program& program, const std::string& options, const std::string& steps) {
    program.put("play.sh", R"(
        set -e
        rm -f trace.pipe
        mkfifo trace.pipe
        : >trace.jsonl
        cat trace.pipe >trace.jsonl &
        ALSOFT_DRIVERS=none "$SWATHE" --size 320x200 --seed 1 --trace trace.pipe "$@" &
        game=$!
        trap 'kill $game 2>/dev/null || true' EXIT
        await() {
            for _ in $(seq 1200); do
                (($(grep -cE -- "$1" trace.jsonl) >= ${2:-1})) && return
                sleep 0.05
            done
            echo "never saw $1" >&2
            return 1
        }
        # A menu leaves no trace, so a key is pressed until it has had its effect.
        press_until() {
            for _ in $(seq 300); do
                eval "$2" 2>/dev/null && return
                xdotool key "$1" sleep 0.2
            done
            echo "never came to $2" >&2
            return 1
        }
        [[ $1 == --title ]] || await '"t"'
        xdotool windowfocus --sync $(xdotool search --sync --onlyvisible --name '^Swathe$')
        source steps.sh
        wait $game
        wait)");
    program.put("steps.sh", steps);
    return program.shell(on_a_screen + "bash play.sh " + options);
}

}  // namespace

TEST_CASE_FIXTURE(Program, "keys and mouse drive the game in a real window, with no sound device") {
    const test::Outcome outcome = play(*this, "--horde 0", R"(
        xdotool keydown w; await footstep; xdotool keyup w
        xdotool mousemove_relative -- -900 -100; await '"yaw":90,"pitch":10'
        xdotool key space; await '"jump"'; await '"land"'
        xdotool mousedown 1; await '"shot"' 3; xdotool mouseup 1
        xdotool key r; await reloaded
        xdotool key F3 F6 F8
        xdotool key F5; await settle
        kill $game)");
    const auto summary = outcome.json();
    CHECK(summary.at("layouts") == 2);
    CHECK(summary.at("triangles") > 1000);
    CHECK(summary.at("overlay") == nlohmann::json{"timers", "navmesh", "capsules"});
    CHECK(outcome.says("no sound device"));
    const auto ticks = trace("trace.jsonl");
    CHECK(summary.at("ticks") == ticks.size());
    CHECK(ticks.back().at("pos").at(2) < -2.0);
    CHECK(ticks.back().at("ammo") == 90);
    CHECK(test::count_events(ticks, "jump") == 1);
}

TEST_CASE_FIXTURE(Program, "the blade is drawn, aimed with the mouse in focus, and swung in a real window") {
    const test::Outcome outcome = play(*this, "--horde 0", R"(
        xdotool key 3; await '"weapon":"blade"'
        xdotool mousedown 3; await '"on":true'
        xdotool mousemove_relative -- 0 -400 click 1; await '"swing","angle":90'
        xdotool mouseup 3; await '"on":false'
        xdotool click 5; await '"weapon":"rifle"'
        xdotool key f; await '"weapon":"blade"' 2
        xdotool key 1; await '"weapon":"rifle"' 2
        kill $game)");
    const auto ticks = trace("trace.jsonl");
    CHECK(outcome.json().at("ticks") == ticks.size());
    CHECK(test::count_events(ticks, "draw") == 4);
    CHECK(test::count_events(ticks, "swing") == 1);
    CHECK(ticks.back().at("pitch") == 0);
}

TEST_CASE_FIXTURE(Program, "the sights slow the mouse, and the ray gun beams and blasts, in a real window") {
    // The mouse learns of the zoom from the next frame, which the footsteps wait out.
    const test::Outcome outcome = play(*this, "--horde 0", R"(
        xdotool mousedown 3; await '"sights","on":true'
        xdotool keydown s; await footstep 3; xdotool keyup s
        xdotool mousemove_relative -- -160 0; await '"yaw":[1-9]'
        xdotool mouseup 3 key 2; await '"weapon":"raygun"'
        xdotool mousedown 1; await '"ammo":98'; xdotool mouseup 1
        xdotool mousedown 3; await '"charged"'; xdotool mouseup 3; await '"blast"'
        xdotool key f; await '"weapon":"blade"'
        xdotool key f; await '"weapon":"raygun"' 2
        xdotool click 4; await '"weapon":"rifle"'
        kill $game)");
    const auto ticks = trace("trace.jsonl");
    CHECK(outcome.json().at("ticks") == ticks.size());
    CHECK(ticks.back().at("yaw").get<double>() == doctest::Approx(10.0));
    CHECK(test::count_events(ticks, "beam") == 2);
    CHECK(test::count_events(ticks, "blast") == 1);
    CHECK(test::count_events(ticks, "fizzle") == 0);
}

TEST_CASE_FIXTURE(
    Program, "a binding changed at the title and the score of a run to the death are there after a restart") {
    const test::Outcome first = play(*this, "--title", R"(
        xdotool key Down Down Down Return e Down Down Down Down Return
        press_until j "grep -q '^jump = ..j' config/swathe/settings.toml"
        xdotool key Escape Up Up Up Return Return; await '"t"'
        xdotool key j; await '"jump"'
        xdotool key 3 mousedown 1; await '"kill"'; xdotool mouseup 1
        press_until Shift_L '[[ -e data/swathe/scores.toml ]]'
        press_until r '(($(grep -c \"t\":0.016667 trace.jsonl) == 2))'
        kill $game)");
    REQUIRE_MESSAGE(first.status == 0, first.err);
    CHECK(test::count_events(trace("trace.jsonl"), "death") == 1);
    const auto replayed = run("sim --replay data/swathe/replays/best-arena-arena-normal.swr").json();
    CHECK(replayed.at("replay").at("matched") == true);
    CHECK(replayed.at("state_hash") == first.json().at("state_hash"));
    CHECK(replayed.at("health") == 0);
    CHECK(replayed.at("score") > 0);

    const test::Outcome second = play(*this, "--title", R"(
        xdotool key Return Return; await '"t"'
        xdotool key space keydown s; await footstep 2; xdotool keyup s
        xdotool key j; await '"jump"'; await '"land"'
        kill $game)");
    CHECK(second.json().at("best").at("score") == replayed.at("score"));
    CHECK(test::count_events(trace("trace.jsonl"), "jump") == 1);
}

TEST_CASE_FIXTURE(
    Program, "losing focus pauses the game and lets go of its keys, and the mouse is captured on return") {
    const test::Outcome outcome = play(*this, "--horde 0", R"(
        window=$(xdotool getwindowfocus)
        ticks_stand_still() { local before=$(wc -l <trace.jsonl); sleep 1; (($(wc -l <trace.jsonl) == before)); }
        xdotool keydown w; await footstep
        xdotool windowunmap --sync $window
        press_until Shift_L ticks_stand_still
        xdotool keyup w windowmap --sync $window windowfocus --sync $window
        ticks_stand_still
        paused_at=$(wc -l <trace.jsonl)
        xdotool key Escape; await '"t"' $((paused_at + 60))
        xdotool mousemove_relative -- -900 0; await '"yaw":90,'
        kill $game)");
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(trace("trace.jsonl").back().at("vel") == nlohmann::json{0, 0, 0});
}

TEST_CASE_FIXTURE(Program,
                  "the game starts with damaged files, sets them aside, and waits for a choice of upgrade") {
    REQUIRE(shell("mkdir -p config/swathe data/swathe/replays").status == 0);
    put("config/swathe/settings.toml", "[comfort]\nbob = = 0.5");
    put("data/swathe/scores.toml", "[[record");
    put("data/swathe/replays/last.swr", "no replay");
    put("short.toml", "[waves]\nsizes = [1]\nfirst_delay = 0.1\nstragglers = 1\nstraggler_seconds = 0.2");
    const test::Outcome outcome = play(*this, "--invulnerable --tuning short.toml", R"(
        await '"type":"cleared"'
        press_until 3 "grep -q '\"upgrade\"' trace.jsonl"
        kill $game)");
    put("wait.txt", std::to_string(outcome.json().at("seconds").get<double>() + 0.5));
    const auto taken_unasked =
        run("sim --invulnerable --tuning short.toml --seed 1 --script wait.txt").json().at("upgrades");
    CHECK(outcome.json().at("upgrades").size() == 1);
    CHECK(taken_unasked.size() == 1);
    CHECK(outcome.json().at("upgrades") != taken_unasked);
    CHECK(run("sim --replay data/swathe/replays/last.swr").json().at("state_hash") ==
          outcome.json().at("state_hash"));
    CHECK(outcome.says("settings.toml:2: this is not TOML"));
    CHECK(read("config/swathe/settings.toml.damaged") == "[comfort]\nbob = = 0.5");
    CHECK(read("data/swathe/scores.toml.damaged") == "[[record");
    CHECK(read("data/swathe/replays/last.swr.damaged") == "no replay");
}

TEST_CASE_FIXTURE(Program, "a run goes on and is kept when there is no room for its trace") {
    const test::Outcome outcome =
        shell(on_a_screen +
              "\"$SWATHE\" --horde 0 --size 160x90 --quality low --seconds 1 --trace /dev/full "
              "--record run.swr");
    CHECK(outcome.status == 1);
    CHECK_MESSAGE(outcome.says("/dev/full: cannot be written"), outcome.err);
    CHECK(json("sim --replay run.swr").at("ticks") == 60);
}
