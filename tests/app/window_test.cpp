#include <doctest/doctest.h>

#include "app/program.hpp"

using namespace swathe;
using test::Program;

namespace {

// Plays in a real window under Xvfb. `steps` waits on the game's own trace, never on the clock, so a slow
// machine only makes it take longer.
test::Outcome play(const Program& program, const std::string& options, const std::string& steps) {
    program.put("play.sh", R"(
        set -e
        mkfifo trace.pipe
        touch trace.jsonl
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
        await '"t"'
        xdotool windowfocus --sync $(xdotool search --sync --onlyvisible --name '^Swathe$')
        source steps.sh
        wait $game
        wait)");
    program.put("steps.sh", steps);
    return program.shell("timeout 300 xvfb-run -a -s '-screen 0 640x480x24' bash play.sh " + options);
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
        xdotool key Escape sleep 0.5 key q)");
    const auto summary = outcome.json();
    CHECK(summary.at("layouts") == 2);
    CHECK(summary.at("triangles") > 1000);
    CHECK(summary.at("overlay") == nlohmann::json{"timers", "navmesh", "capsules"});
    CHECK(outcome.err.find("no sound device") != std::string::npos);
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
        xdotool key Escape sleep 0.5 key q)");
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
        xdotool key Escape sleep 0.5 key q)");
    const auto ticks = trace("trace.jsonl");
    CHECK(outcome.json().at("ticks") == ticks.size());
    CHECK(ticks.back().at("yaw").get<double>() == doctest::Approx(10.0));
    CHECK(test::count_events(ticks, "beam") == 2);
    CHECK(test::count_events(ticks, "blast") == 1);
    CHECK(test::count_events(ticks, "fizzle") == 0);
}

TEST_CASE_FIXTURE(Program, "pause stops the game, and after death Enter starts a new run") {
    put("frail.toml", "player.health = 1");
    const test::Outcome outcome = play(*this, "--horde 150 --tuning frail.toml", R"(
        await death
        xdotool key Return; await '"t":0.016667' 2
        await death 2
        xdotool key Return Escape sleep 3 key q)");
    // Left to run for those three seconds, this player would have died a third time.
    CHECK(outcome.json().at("health") == 1);
    CHECK(test::count_events(trace("trace.jsonl"), "death") == 2);
}
