#include <doctest/doctest.h>

#include <sstream>

#include "app/level_choice.hpp"
#include "app/program.hpp"
#include "core/error.hpp"
#include "support/real_data.hpp"

using namespace swathe;
using test::Program;

namespace {

// A street that runs east at 60 N, with three houses of 20 by 10 m to its north and one outline that is open.
std::string hamlet() {
    std::ostringstream map;
    map.precision(10);
    const auto node = [&map](int id, double east, double north) {
        map << "<node id='" << id << "' lat='" << 60.0 + north / 111412.3 << "' lon='"
            << 25.0 + east / 55800.0 << "'/>\n";
    };
    map << "<osm version='0.6'>\n";
    node(1, -90, 0);
    node(2, 90, 0);
    map << "<way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='residential'/></way>\n";
    for (int house = 1; house <= 4; ++house) {
        const double west = 30.0 * house - 85.0;
        for (int corner = 0; corner < 4; ++corner)
            node(10 * house + corner, west + (corner == 1 || corner == 2 ? 20 : 0), corner < 2 ? 8 : 18);
        map << "<way id='" << 10 * house << "'>";
        for (int corner = 0; corner < (house < 4 ? 5 : 4); ++corner)
            map << "<nd ref='" << 10 * house + corner % 4 << "'/>";
        map << "<tag k='building' v='yes'/><tag k='height' v='" << 4 * house << " m'/></way>\n";
    }
    map << "</osm>\n";
    return map.str();
}

}  // namespace

TEST_CASE_FIXTURE(Program, "the city report counts what was built, and lists what was not") {
    put("My Town.OSM", hamlet());
    const auto report = json("city 'My Town.OSM' --center 60,25");
    CHECK(report.at("buildings") == 3);
    CHECK(report.at("with_holes") == 0);
    CHECK(report.at("building_parts") == 0);
    CHECK(report.at("footprint_m2").get<double>() == doctest::Approx(600.0).epsilon(0.005));
    CHECK(report.at("tallest_m") == 12.0);
    CHECK(report.at("roads") == 1);
    CHECK(report.at("destinations") >= 3);
    CHECK(report.at("size_m").at(0).get<double>() == doctest::Approx(180.0).epsilon(0.005));
    CHECK(report.at("origin") == nlohmann::json{60.0, 25.0});
    REQUIRE(report.at("skipped").size() == 1);
    CHECK(report.at("skipped").at(0).at("id") == "w40");
    CHECK(json("city 'My Town.OSM' --center 60,25 --radius 30").at("buildings") == 2);
}

TEST_CASE_FIXTURE(Program, "an exported town plays as its map does, and keeps the credit") {
    put("town.osm", hamlet());
    REQUIRE(run("city town.osm -o town.glb").status == 0);
    CHECK(read("town.glb").find(R"("copyright":"© OpenStreetMap contributors")") != std::string::npos);
    const std::string options = " --horde 20 --civilians 30 --seconds 1 --invulnerable";
    const auto map = json("sim town.osm --agents agents.csv" + options);
    const auto level = json("sim town.glb" + options);
    CHECK(level.at("level_triangles") == map.at("level_triangles"));
    CHECK(level.at("enemies_alive") == 20);
    CHECK(level.at("civilians") == 30);
    CHECK(shell("grep -cE '^civilian,.*,(walk|wait|flee)$' agents.csv").out == "30\n");
}

TEST_CASE_FIXTURE(Program, "a place or a file that cannot be used for a town is refused with its fix") {
    put("town.osm", hamlet());
    const test::Outcome elsewhere = run("sim town.osm --center 25,60");
    CHECK(elsewhere.status == 1);
    CHECK(elsewhere.says("town.osm"));
    CHECK(elsewhere.says("--center"));
    CHECK(elsewhere.says("latitude first"));
    CHECK(run("city town.osm --center 91,0").status == 2);
    CHECK(run("city town.osm --radius 0").status == 2);
    CHECK(run("sim town.osm --trace town.osm").status == 1);
    CHECK(read("town.osm") == hamlet());
    CHECK(run("city missing.osm -o town.glb").status == 1);
    CHECK_FALSE(std::filesystem::exists(path("town.glb")));
}

TEST_CASE_FIXTURE(Program,
                  "a start inside a building, and a route under the ground, are lifted with a warning") {
    put("town.osm", hamlet());
    const test::Outcome indoors =
        run("sim town.osm --center 60,25 --horde 0 --seconds 1 --start 15,0,-13 --trace t.jsonl");
    CHECK(indoors.says("--start is inside"));
    CHECK(trace("t.jsonl").back().at("pos").at(1) > 9.0);
    const test::Outcome buried = run("route town.osm --center 60,25 --from -20,-50,0 --to 20,-50,0");
    CHECK(buried.says("--from is inside"));
    CHECK(buried.json().at("length").get<double>() == doctest::Approx(40.0).epsilon(0.01));
    CHECK(run("route town.osm --center 60,25 --to 900,0,0").says("--to has no floor"));
}

TEST_CASE_FIXTURE(Program, "a map with only a building, or only a road, plays") {
    put("town.osm", hamlet());
    for (const std::string gone : {"highway", "building"}) {
        CAPTURE(gone);
        REQUIRE(shell("grep -v " + gone + " town.osm >part.osm").status == 0);
        const auto summary = json("sim part.osm --horde 10 --civilians 10 --seconds 1");
        CHECK(summary.at("enemies_alive") == 10);
        CHECK(summary.at("civilians") == 10);
    }
}

TEST_CASE_FIXTURE(Program, "the built-in town has people, and its first wave finds the bot") {
    const auto summary = json("sim town --bot --seconds 25");
    CHECK(summary.at("civilians") > 500);
    CHECK(summary.at("kills") > 10);
}

TEST_CASE("elevation that is dropped goes with the map beside it, or else with the one in play") {
    const app::LevelChoice playing{.name = "old.osm", .elevation = {"old.tif"}, .radius = 100.0f};
    const app::LevelChoice both =
        app::after_dropping(std::vector<std::string>{"N43E007.HGT.zip", "new.osm.pbf"}, playing);
    CHECK(both.name == "new.osm.pbf");
    CHECK(both.elevation == std::vector<std::string>{"N43E007.HGT.zip"});
    CHECK_FALSE(both.radius);
    const std::vector<std::string> terrain{"hill.asc", "hill.prj"};
    const app::LevelChoice same = app::after_dropping(terrain, playing);
    CHECK(same.name == "old.osm");
    CHECK(same.elevation == std::vector<std::string>{"hill.asc", "old.tif"});
    CHECK(same.radius == 100.0f);
    CHECK(app::after_dropping(std::vector<std::string>{"level.obj", "level.mtl"}, playing).name ==
          "level.obj");
    CHECK_THROWS_AS(static_cast<void>(app::after_dropping(terrain, {})), InputError);
}

TEST_CASE_FIXTURE(Program, "in every real map the bot meets the horde, among civilians" *
                               doctest::skip(test::real_data == nullptr)) {
    const std::string folder = "'" + std::string(test::real_data) + "'/";
    for (const std::string& map :
         {"monaco.osm.pbf --dem " + folder + "elevation/N43E007.hgt.zip", std::string("helsinki.osm.pbf"),
          std::string("berlin-neukoelln.osm"), std::string("moscow.osm.gz"), std::string("krems.osm.gz"),
          std::string("fremantle.osm"), std::string("west-oakland.osm.bz2")}) {
        CAPTURE(map);
        const std::string line =
            "sim --bot --invulnerable --radius 100 --horde 100 --civilians 50 --seconds 15 " + folder +
            "maps/";
        const auto summary = json(line + map);
        CHECK(summary.at("kills") >= 10);
        CHECK(summary.at("civilians") == 50);
    }
}
