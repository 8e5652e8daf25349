#include <doctest/doctest.h>

#include "app/program.hpp"
#include "core/lap.hpp"

using namespace swathe;
using test::Program;

TEST_CASE_FIXTURE(Program, "sim prints its summary, and a trace and a list of agents that agree with it") {
    put("moves.txt", "1 forward sprint\n0.1 jump\n1.9 fire yaw=15 pitch=-3\n");
    const auto summary =
        json("sim arena --horde 300 --invulnerable --script moves.txt --trace t.jsonl --agents a.csv");
    CHECK(summary.at("ticks") == 180);
    CHECK(summary.at("seconds") == 3.0);
    CHECK(summary.at("enemies_alive") == 300);
    double stages = 0.0;
    for (std::size_t lap = 0; lap < tick_laps; ++lap)
        stages += summary.at("stage_ms").at(name_of(static_cast<Lap>(lap))).at("mean").get<double>();
    CHECK(std::abs(stages - summary.at("tick_ms").at("mean").get<double>()) < 0.001);
    CHECK_FALSE(summary.at("stage_ms").contains("drawing"));
    CHECK(summary.at("peak_memory_mb") > 1.0);
    for (const char* field : {"wave", "slices", "score", "health", "layouts", "navmesh_builds", "state_hash"})
        CHECK(summary.contains(field));

    const auto ticks = trace("t.jsonl");
    REQUIRE(ticks.size() == 180);
    for (const char* field : {"t", "pos", "vel", "eye", "roll", "fov", "dash_charges"})
        CHECK(ticks[0].contains(field));
    CHECK(ticks[0].at("state") == "ground");
    CHECK(ticks[70].at("state") == "air");
    CHECK(ticks.back().at("ammo") == 90 - test::count_events(ticks, "shot"));
    CHECK(summary.at("kills") > 0);
    CHECK(summary.at("kills") == test::count_events(ticks, "kill"));

    const std::string agents = read("a.csv");
    CHECK(agents.starts_with("kind,x,y,z,radius,state\nhusk,"));
    CHECK(std::ranges::count(agents, '\n') == 301);
}

TEST_CASE_FIXTURE(Program,
                  "a run ends with its script, its seconds or its player, and never goes on for ever") {
    put("moves.txt", "0.5 forward");
    CHECK(json("sim --script moves.txt --seconds 2").at("ticks") == 120);
    CHECK(json("sim --seconds 0").at("ticks") == 0);
    CHECK(json("sim").at("health") == 0);
    CHECK(json("sim --horde 0").at("seconds") == 60.0);
}

TEST_CASE_FIXTURE(Program, "the seed and the tuning decide the run, and the threads do not") {
    const auto hash = [this](const std::string& options) {
        return json("sim --bot --horde 3000 --seconds 2 " + options).at("state_hash");
    };
    put("slow.toml", "husk.slowest = 1");
    CHECK(hash("--threads 1") == hash("--threads 5"));
    CHECK(hash("--seed 1") != hash("--seed 2"));
    CHECK(hash("--tuning slow.toml") != hash(""));
}

TEST_CASE_FIXTURE(Program, "arena prints the layout that route walks and sim plays") {
    const auto layout = json("arena --seed 3 -o 'my arena.GLB'");
    CHECK(layout.at("size") == 20);
    CHECK(layout.at("block") == 4.0);
    CHECK(read("my arena.GLB").starts_with("glTF"));
    const auto& ramp = layout.at("ramps").at(0);
    const int x = ramp.at("x");
    const int z = ramp.at("z");
    const double middle = 4.0 * layout.at("heights").at(z).at(x).get<int>() + 2.0;
    const std::string point = std::to_string(4 * x - 38) + ",40," + std::to_string(4 * z - 38);

    const auto route = json("route arena --seed 3 --from 0,0,0 --to " + point);
    CHECK(route.at("reachable") == true);
    CHECK(route.at("length") >= std::hypot(4 * x - 38, 4 * z - 38));
    CHECK(route.at("points").back().at(1).get<double>() == doctest::Approx(middle).epsilon(0.01));
    CHECK(json("sim --seed 3 --horde 0 --seconds 3 --trace t.jsonl --start " + point).at("layouts") == 1);
    CHECK(trace("t.jsonl").back().at("pos").at(1).get<double>() ==
          doctest::Approx(middle + 0.17).epsilon(0.01));
}

TEST_CASE_FIXTURE(Program, "a route to nowhere is unreachable, and says why") {
    const test::Outcome outcome = run("route arena --from 0,0,0 --to 500,0,0");
    CHECK(outcome.json().at("reachable") == false);
    CHECK(outcome.says("--to is outside the arena"));
}

TEST_CASE_FIXTURE(Program, "model exports the husk with its skin and clips") {
    REQUIRE(run("model husk -o husk.glb").status == 0);
    const std::string file = read("husk.glb");
    for (const char* part : {"\"skins\"", "\"JOINTS_0\"", "\"wind_up\""})
        CHECK(file.find(part) != std::string::npos);
}

TEST_CASE_FIXTURE(Program, "model exports the ray gun with its moving parts and its recovery") {
    REQUIRE(run("model raygun -o gun.glb").status == 0);
    const std::string file = read("gun.glb");
    for (const char* part : {"\"skins\"", "\"coil\"", "\"recover\""})
        CHECK(file.find(part) != std::string::npos);
}

TEST_CASE_FIXTURE(Program, "model exports a civilian with skin and clips") {
    REQUIRE(run("model civilian -o civilian.glb").status == 0);
    const std::string file = read("civilian.glb");
    for (const char* part : {"\"skins\"", "\"left_toes\"", "\"stroll\"", "\"check_phone\""})
        CHECK(file.find(part) != std::string::npos);
}

TEST_CASE_FIXTURE(Program,
                  "a wrong call exits with 2 and bad input with 1, each with one message that names it") {
    const auto refuses = [this](std::string_view arguments, int status, const char* message) {
        CAPTURE(arguments);
        const test::Outcome outcome = run(arguments);
        CHECK(outcome.status == status);
        CHECK(doctest::String(outcome.err.c_str()) == doctest::Contains(message));
        CHECK(std::ranges::count(outcome.err, '\n') == 1);
        CHECK(outcome.out.empty());
    };
    refuses("sim --hrode 5", 2, "'--hrode' is not an option of sim; did you mean '--horde'?");
    refuses("sim --title", 2, "'--title' is not an option");
    refuses("town --title", 2, "--title");
    refuses("--seconds 1 sim", 2, "put it first");
    refuses("dice a", 2, "'dice' is not a command");
    refuses("sim missing.glb", 1, "missing.glb");
    refuses("simm", 2, "did you mean 'sim'?");
    refuses("sim --horde -1", 2, "--horde: '-1'");
    refuses("sim --horde 250001", 2, "from 0 to 250000");
    refuses("sim --seconds nan", 2, "--seconds");
    refuses("sim --start 1,2", 2, "--start: '1,2'");
    refuses("sim --bot --script x", 2, "excludes");
    refuses("arena --size 7", 2, "from 8 to 256");
    refuses("shot", 2, "--output is required");
    refuses("shot -o a.png --size 640", 2, "--size: '640'");
    refuses("shot -o a.jpg", 2, ".png");
    refuses("model dragon -o a.glb", 2, "'dragon'");
    put("moves.txt", "1 forward\n1 jmp");
    refuses("sim --script moves.txt", 1, "moves.txt:2: 'jmp'");
    refuses("sim --script missing.txt", 1, "missing.txt");
    refuses("sim --tuning moves.txt", 1, "moves.txt:1:");
    refuses("sim --trace nowhere/t.jsonl", 1, "nowhere/t.jsonl");
    refuses("play", 1, "display");
}

TEST_CASE_FIXTURE(Program, "a run that fails loses no file") {
    put("t.jsonl", "precious");
    put("moves.txt", "1 forward");
    CHECK(run("sim --trace t.jsonl --start 900,0,0").status == 1);
    CHECK(run("sim --script moves.txt --trace ./moves.txt").status == 1);
    CHECK(read("t.jsonl") == "precious");
    CHECK(read("moves.txt") == "1 forward");
}

TEST_CASE_FIXTURE(Program, "a trace sent to standard output adds to a log, and the summary follows it") {
    put("log", "keep\n");
    REQUIRE(run("sim --horde 0 --seconds 0.1 --trace /dev/stdout >>log").status == 0);
    CHECK(read("log").starts_with("keep\n{\"t\""));
    CHECK(read("log").find("state_hash") != std::string::npos);
}

TEST_CASE_FIXTURE(Program, "an interrupted run leaves no part of its files behind") {
    const test::Outcome outcome = shell(R"(
        mkdir results
        "$SWATHE" sim --horde 2000 --invulnerable --seconds 80000 --trace results/t.jsonl &
        until [ -s results/*.part ] || ! kill -0 $!; do sleep 0.02; done
        kill $!; wait $!; echo $?; ls results)");
    CHECK(outcome.out == "143\n");
}

TEST_CASE_FIXTURE(Program, "every shot's casing bounces once in the trace, standing or strafing") {
    for (const std::string keys : {"", "left", "right"}) {
        CAPTURE(keys);
        put("fire.txt", "0.6 fire " + keys + "\n2.4");
        REQUIRE(run("sim --horde 0 --script fire.txt --trace t.jsonl").status == 0);
        CHECK(test::count_events(trace("t.jsonl"), "shot") == 9);
        CHECK(test::count_events(trace("t.jsonl"), "casing_bounce") == 9);
    }
}

TEST_CASE_FIXTURE(Program,
                  "a result that standard output has no room for is a failure, whether it is long or short") {
    for (const std::string call : {"--version", "--help", "arena", "sim --horde 0 --seconds 0"}) {
        const test::Outcome outcome = run(call + " >/dev/full");
        CHECK(outcome.status == 1);
        CHECK_MESSAGE(outcome.says("swathe: standard output: "), call, ": ", outcome.err);
    }
}
