#include <doctest/doctest.h>

#include "app/program.hpp"

using namespace swathe;
using test::Program;

namespace {

// On the mock runtime, whose clock moves two ticks with each frame however long that takes.
test::Outcome play_in_vr(const Program& program, const std::string& options, const std::string& steps) {
    program.put("steps.txt", "rate 30; size 64 64\n" + steps + "\n");
    return program.shell("XR_RUNTIME_JSON='" SWATHE_MOCK_RUNTIME
                         "' MOCK_XR_STEPS=steps.txt SDL_VIDEODRIVER=offscreen "
                         "timeout 120 \"$SWATHE\" --vr --size 64x64 " +
                         options);
}

bool mentions(const std::string& text, std::string_view words) {
    return text.find(words) != std::string::npos;
}

}  // namespace

TEST_CASE_FIXTURE(Program,
                  "with no runtime or no headset, one message names OpenXR before anything else can fail") {
    const std::string doomed = "missing.glb --settings missing.toml --trace no/such/folder";
    for (const test::Outcome& outcome : {shell("XR_RUNTIME_JSON=none.json \"$SWATHE\" --vr " + doomed),
                                         play_in_vr(*this, doomed, "lack headset")}) {
        CHECK(outcome.status == 1);
        CHECK_MESSAGE(outcome.err.starts_with("swathe: OpenXR: "), outcome.err);
        CHECK(std::ranges::count(outcome.err, '\n') == 1);
    }
}

TEST_CASE_FIXTURE(
    Program,
    "a run in a headset shakes the gun's hand, pauses when focus is lost, and ends when the runtime asks") {
    const test::Outcome outcome = play_in_vr(*this, "--horde 0 --trace trace.jsonl --record run.swr", R"(
        5 input left/trigger/value 1
        +5 input left/trigger/value 0
        20 unfocus
        25 focus
        40 input left/y/click 1
        50 exit)");
    const auto summary = outcome.json();
    CHECK(summary.at("ticks") > 50);
    CHECK(summary.at("ticks") < 64);  // of the 100 that its frames lasted
    CHECK(test::count_events(trace("trace.jsonl"), "shot") >= 2);
    CHECK(mentions(read("xr.log"), "haptic left"));
    CHECK(!mentions(read("xr.log"), "haptic right"));
    CHECK(!mentions(read("xr.log"), "violation"));
    CHECK(json("sim --replay run.swr").at("state_hash") == summary.at("state_hash"));
}

TEST_CASE_FIXTURE(
    Program,
    "a run pauses when the headset comes off, and a button held from the runtime's menu does not resume it") {
    const test::Outcome outcome = play_in_vr(*this, "--horde 0", R"(
        sense-wearer
        10 take-off
        20 unfocus; input right/a/click 1
        30 focus
        45 exit)");
    CHECK(outcome.json().at("ticks") > 12);
    CHECK(outcome.json().at("ticks") < 24);
}

TEST_CASE_FIXTURE(Program, "a runtime that is lost ends the game with a message, and the run is kept") {
    const test::Outcome outcome = play_in_vr(*this, "--horde 0 --record run.swr", "10 lose-session");
    CHECK(outcome.status == 1);
    CHECK_MESSAGE(outcome.says("swathe: OpenXR: "), outcome.err);
    CHECK(json("sim --replay run.swr").at("ticks") > 10);
}

TEST_CASE_FIXTURE(Program, "a town is chosen from the title with the controllers") {
    put("settings.toml", "format = 1\n[last_run]\nmode = \"siege\"\n");
    const test::Outcome outcome = play_in_vr(*this, "--title --settings settings.toml --seconds 0.2", R"(
        paced; lose left; lose right
        15 input right/a/click 1
        +2 input right/a/click 0
        +15 input right/a/click 1
        +2 input right/a/click 0
        +2 input right/a/click 1
        +2 input right/a/click 0
        3000 exit)");
    CHECK(outcome.json().at("ticks") == 12);
    CHECK(!mentions(read("xr.log"), "violation"));
}

TEST_CASE_FIXTURE(Program, "frames go on while a town loads, so the runtime can still end the game") {
    const test::Outcome outcome = play_in_vr(*this, "town", "3 exit");
    CHECK(outcome.status == 0);
    CHECK(outcome.out.empty());  // no run began
    CHECK(mentions(read("xr.log"), "layers 1"));
}

TEST_CASE_FIXTURE(Program, "a run pauses when both controllers go") {
    const auto summary = play_in_vr(*this, "--horde 0", "10 profile none; 30 exit").json();
    CHECK(summary.at("ticks") > 10);
    CHECK(summary.at("ticks") < 26);
}
