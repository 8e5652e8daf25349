#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "files.hpp"
#include "geo/clipping.hpp"
#include "geo/projection.hpp"

namespace swathe::geo {
namespace {

std::string real_file(const std::string& name) {
    return std::filesystem::path(real_data) / name;
}

nlohmann::json real_json(const std::string& name) {
    return nlohmann::json::parse(std::ifstream(real_file(name)));
}

// In "MULTIPOLYGON(((outer),(hole)),((outer)))", a polygon opens at the second level and a ring at the third.
Polygons from_wkt(const std::string& wkt, const Projection& projection) {
    Polygons polygons;
    std::istringstream text(wkt);
    int level = 0;
    for (char letter = 0; text >> letter;) {
        level += letter == '(' ? 1 : letter == ')' ? -1 : 0;
        if (letter == '(' && level == 2) polygons.emplace_back();
        if (level < 3) continue;
        Line ring;
        for (LatLon place; letter != ')' && text >> place.lon >> place.lat >> letter;)
            ring.push_back(projection.to_metres(place));
        --level;
        ring.pop_back();
        (polygons.back().outer.empty() ? polygons.back().outer : polygons.back().holes.emplace_back()) = ring;
        wind(polygons.back());
    }
    return polygons;
}

bool is_as_published(const Map& map, const nlohmann::json& published, const Projection& projection) {
    const std::string id = published["from_type"].get<std::string>().front() + published["from_id"].dump();
    const Area* area = area_named(map, id);
    if (published["wkt"] == "INVALID" || area == nullptr)
        return published["wkt"] == "INVALID" && area == nullptr;
    const Polygons wanted = from_wkt(published["wkt"], projection);
    for (const auto& pair : published["tags"].items()) {
        if (area->tags[pair.key()] != pair.value().get<std::string>()) return false;
    }
    return wanted.size() == area->polygons.size() &&
           area_of(without(wanted, area->polygons)) + area_of(without(area->polygons, wanted)) <
               1e-4 * area_of(wanted);
}

}  // namespace

TEST_CASE("every real map has the buildings that osmium finds in it" * doctest::skip(real_data == nullptr)) {
    const nlohmann::json maps = real_json("facts.json")["maps"];
    for (const auto& entry : maps.items()) {
        if (!is_map_file(entry.key()) || entry.key().starts_with("maps/osm-testdata-grid")) continue;
        CAPTURE(entry.key());
        const nlohmann::json& facts = entry.value();
        Notes notes;
        const Map map = read_map(real_file(entry.key()), std::nullopt, notes);
        int buildings = 0;
        int parts = 0;
        double footprint = 0.0;
        for (const Area& area : map.areas) {
            parts += area.tags.has("building:part") ? 1 : 0;
            if (!area.tags.has("building")) continue;
            ++buildings;
            footprint += area_of(area.polygons);
        }
        CHECK(buildings == facts["buildings"].get<int>());
        CHECK(parts == facts["building_part_areas"].get<int>());
        // osmium leaves the courtyards of old-style multipolygons built over.
        CHECK(footprint == doctest::Approx(facts["footprint_m2"].get<double>()).epsilon(0.01));
        CHECK(std::ranges::is_sorted(map.areas, {}, &Area::id));
        CHECK(std::ranges::is_sorted(map.ways, {}, &Way::id));
        if (entry.key() != "maps/monaco.osm.pbf") continue;
        const Area* principality = area_named(map, "r2220322");
        REQUIRE(principality != nullptr);
        CHECK(contains(principality->polygons, {0, 0}));
    }
}

TEST_CASE("the osm-testdata grid assembles as published" * doctest::skip(real_data == nullptr)) {
    Notes notes;
    const Map map = read_map(real_file("maps/osm-testdata-grid/all.osm"), LatLon{1.5, 8.0}, notes);
    const Projection projection(map.origin);
    int valid = 0;
    for (const nlohmann::json& test : real_json("maps/osm-testdata-grid/tests.json")) {
        if (!test.contains("areas")) continue;
        const auto matches = [&](const nlohmann::json& areas) {
            return std::ranges::all_of(
                areas, [&](const auto& area) { return is_as_published(map, area, projection); });
        };
        // An invalid area may be refused, or mended in one of the ways that are published beside the default.
        const nlohmann::json& answers = test["areas"];
        const bool is_valid = answers["default"].dump().find("INVALID") == std::string::npos;
        valid += is_valid ? 1 : 0;
        CHECK_MESSAGE((is_valid ? matches(answers["default"]) : std::ranges::any_of(answers, matches)),
                      test["test_id"].dump());
    }
    CHECK(valid == 72);
}

TEST_CASE("Monaco's three elevation files agree with each other and with GDAL" *
          doctest::skip(real_data == nullptr)) {
    const nlohmann::json files = real_json("facts.json")["elevation"];
    const LatLon origin{43.738, 7.425};
    const Box region{glm::vec2(-1500), glm::vec2(1500)};
    HeightGrid first;
    for (const char* name :
         {"elevation/N43E007.hgt.zip", "elevation/monaco-srtm.tif", "elevation/monaco-srtm.asc"}) {
        CAPTURE(name);
        Notes notes;
        const HeightGrid grid = read_elevation(std::vector{real_file(name)}, origin, region, region, notes);
        CHECK(notes.warnings.empty());
        for (const nlohmann::json& point : files[name]["points"]) {
            CHECK(grid.at(Projection(origin).to_metres({point["lat"], point["lon"]})) ==
                  Near{point["bilinear_m"], 1.5f});
        }
        if (first.heights.empty()) first = grid;
        CHECK(std::ranges::equal(grid.heights, first.heights,
                                 [](float a, float b) { return std::abs(a - b) < 0.05f; }));
    }
}

TEST_CASE("San Francisco's voids are filled within the range of its heights" *
          doctest::skip(real_data == nullptr)) {
    Notes notes;
    const Box region{glm::vec2(-800), glm::vec2(800)};
    const HeightGrid grid = read_elevation(std::vector{real_file("elevation/san-francisco.tif")},
                                           {37.795, -122.406}, region, region, notes);
    CHECK(grid.at({0, 0}) == Near{30.0f, 1.0f});
    CHECK(std::ranges::all_of(grid.heights, [](float height) { return height >= 10.0f && height <= 98.0f; }));
    CHECK(notes.warnings.size() == 1);
}

}  // namespace swathe::geo
