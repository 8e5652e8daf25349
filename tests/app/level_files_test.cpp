#include <doctest/doctest.h>

#include <sstream>

#include "app/program.hpp"
#include "support/shapes.hpp"

using namespace swathe;
using test::Program;
using test::Shapes;

namespace {

std::string object(std::string_view name, const Shapes& shapes) {
    std::ostringstream text;
    text << "o " << name << '\n';
    for (const Triangle& triangle : shapes.triangles) {
        for (const glm::vec3 corner : {triangle.a, triangle.b, triangle.c})
            text << "v " << corner.x << ' ' << corner.y << ' ' << corner.z << '\n';
        text << "f -3 -2 -1\n";
    }
    return text.str();
}

// A yard 50 m below the origin, with a deck over one end and a ramp up to it.
std::string two_storeys() {
    return object("Yard", Shapes().floor(20.0f, -50.0f)) +
           object("Deck", Shapes().box({4, -46.3f, -10}, {20, -46, 10}).slope({-4, -50}, {4, -46}, 2.0f));
}

}  // namespace

TEST_CASE_FIXTURE(Program, "a level's markers give its start, its destination and what can be climbed") {
    put("My Lével.OBJ", two_storeys() + object("PlayerSpawn.001", Shapes().box({-11, -50, 4}, {-9, -48, 6})) +
                            object("DESTINATION", Shapes().box({14, -46, 0}, {15, -45, 1})) +
                            object("ivy_Climbable", Shapes().box({-12, -50, -3}, {-8, -30, 0})));
    put("moves.txt", "2 forward");
    CHECK(json("sim 'My Lével.OBJ' --horde 0 --script moves.txt --trace t.jsonl").at("level_triangles") ==
          28);
    const auto ticks = trace("t.jsonl");
    CHECK(ticks.front().at("pos").at(0) == -10.0);
    CHECK(ticks.front().at("state") == "ground");
    CHECK(ticks.back().at("state") == "climb");
    const auto route = json("route 'My Lével.OBJ'");
    CHECK(route.at("reachable") == true);
    CHECK(route.at("points").back().at(1).get<double>() == doctest::Approx(-46.0));
}

TEST_CASE_FIXTURE(
    Program, "with no marker the player starts well inside the largest floor, and a fall leads back there") {
    put("level.obj", object("Islet", Shapes().box({-3, -1, -3}, {3, 0, 3})) +
                         object("Land", Shapes().box({50, 4, 50}, {80, 5, 80})));
    put("moves.txt", "2 back\n3");
    REQUIRE(run("sim level.obj --horde 0 --script moves.txt --trace t.jsonl").status == 0);
    const auto ticks = trace("t.jsonl");
    CHECK(test::count_events(ticks, "respawn") == 1);
    for (const auto& tick : {ticks.front(), ticks.back()}) {
        CHECK(std::hypot(tick.at("pos").at(0).get<double>() - 65.0,
                         tick.at("pos").at(2).get<double>() - 65.0) < 1.0);
    }
}

TEST_CASE_FIXTURE(Program, "the start is on top of thick ground, never in the hollow inside it") {
    put("level.obj", object("Ground", Shapes().box({-20, -6, -20}, {20, 0, 20}).box({2, 0, 2}, {12, 5, 12})));
    REQUIRE(run("sim level.obj --horde 0 --seconds 0.1 --trace t.jsonl").status == 0);
    CHECK(std::abs(trace("t.jsonl").back().at("pos").at(1).get<double>()) < 0.01);
}

TEST_CASE_FIXTURE(Program,
                  "the horde comes up from the floor below, and waves are fought there as in the arena") {
    put("level.obj", two_storeys());
    CHECK(json("sim level.obj --horde 40 --start 15,-46,0 --seconds 30").at("health") == 0);
    CHECK(json("route level.obj --from 15,-50,0 --to 15,-46,0").at("length") > 35.0);
    CHECK(json("sim level.obj --bot --invulnerable --seconds 60").at("wave") >= 2);
}

TEST_CASE_FIXTURE(Program, "a model with no floor is given one, with a warning") {
    put("wall.obj", object("Wall", Shapes().quad({0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0})));
    const test::Outcome outcome = run("sim wall.obj --horde 5 --seconds 1 --trace t.jsonl");
    CHECK(trace("t.jsonl").at(0).at("pos").at(1) > -0.1);
    CHECK(outcome.json().at("enemies_alive") == 5);
    CHECK(outcome.says("wall.obj: it has next to no floor"));
}

TEST_CASE_FIXTURE(Program, "a spawn marker over nothing is passed over, with a warning") {
    put("level.obj", two_storeys() + object("spawn", Shapes().box({90, 0, 0}, {91, 1, 1})));
    const test::Outcome outcome = run("sim level.obj --horde 0 --seconds 5 --trace t.jsonl");
    CHECK(outcome.says("spawn marker has no floor"));
    CHECK(test::count_events(trace("t.jsonl"), "respawn") == 0);
}

TEST_CASE_FIXTURE(Program, "an exported arena plays again as a level, and is drawn") {
    REQUIRE(run("arena --seed 4 -o arena.glb").status == 0);
    const std::string ends = " --seed 4 --from 0,30,0 --to 38,30,38";
    CHECK(json("route arena.glb" + ends).at("length").get<double>() ==
          doctest::Approx(json("route arena" + ends).at("length").get<double>()).epsilon(0.05));
    const auto summary = json("shot arena.glb --horde 0 --seconds 0 --size 160x90 --quality low -o a.png");
    CHECK(summary.at("triangles") > summary.at("level_triangles"));
}
