#include <doctest/doctest.h>

#include "city/ground/lines.hpp"
#include "city/ground/relief.hpp"
#include "ground_rig.hpp"

namespace swathe::city::ground {
namespace {

// With a house, so that there is somewhere to play.
Mapper hamlet() {
    Mapper mapper;
    mapper.area(block_of({-10, -70}, {10, -60}), "building=house");
    mapper.way({{-90, -50}, {90, -50}}, "highway=residential");
    mapper.way({{-68, 68}, {-64, 68}}, "highway=footway");
    return mapper;
}

float water_level_at(const Rig& rig, glm::vec2 point) {
    REQUIRE(rig.seen_at(point).finish == Finish::water);
    return rig.seen_at(point).triangle.a.y;
}

}  // namespace

TEST_CASE("a lake on a slope is level and under all its banks, with no floor but its island") {
    Mapper mapper = hamlet();
    geo::Polygon lake = block_of({-40, -20}, {40, 50});
    lake.holes.push_back(block_of({-5, 10}, {5, 20}).outer);
    mapper.area(lake, "natural=water");
    const Rig rig(std::move(mapper), elevation_of([](glm::vec2 at) { return 200.0f + 0.06f * at.x; }));
    CHECK(rig.is_deep_at({-30, 1}));
    CHECK(rig.is_deep_at({30, 41}));
    CHECK(rig.solid_at({1, 15}));
    const float level = water_level_at(rig, {-30, 1});
    CHECK(water_level_at(rig, {30, 41}) == level);
    for (const glm::vec2 corner : lake.outer)
        CHECK(std::abs(rig.terrain.height(corner) - level - 1.5f) < 1.0f);
}

TEST_CASE("fountains, ponds and streams are only wet ground, and a river is deep") {
    Mapper mapper = hamlet();
    mapper.area(geo::disc({-50, 0}, 14.0f, 12), "amenity=fountain natural=water");
    mapper.area(geo::disc({0, 0}, 5.0f, 12), "natural=water");
    mapper.way({{20, -30}, {20, 60}}, "waterway=stream");
    mapper.way({{50, -30}, {50, 60}}, "waterway=river width=20");
    const Rig rig(std::move(mapper));
    for (const float x : {-45.0f, 0.5f, 20.5f}) {
        CHECK(rig.seen_at({x, 1.0f}).finish == Finish::water);
        CHECK(rig.solid_at({x, 1.0f}) == 0.0f);
    }
    CHECK(rig.seen_at({-49.0f, 1.0f}).part->name.starts_with("fountain"));
    CHECK(rig.solid_at({-49.0f, 1.0f}) == 0.0f);
    CHECK(rig.is_deep_at({56, 1}));
    CHECK(rig.solid_at({61, 1}) == 0.0f);
}

TEST_CASE("a mountain river falls with its valley") {
    Mapper mapper = hamlet();
    mapper.way({{-600, 20}, {600, 20}}, "waterway=river");
    const Rig rig(std::move(mapper), elevation_of([](glm::vec2 at) { return 300.0f + 0.1f * at.x; }));
    for (const float x : {-70.0f, 70.0f}) {
        CHECK(rig.is_deep_at({x, 21.0f}));
        CHECK(std::abs(rig.floors_at({x, 21.0f}).back().height - (298.8f + 0.1f * x)) < 0.3f);
    }
}

TEST_CASE("half a map is sea, to the right of a coast that is cut off, and out to its edge") {
    for (const bool with_elevation : {false, true}) {
        Mapper mapper = hamlet();
        mapper.way({{0, 10}, {118, 0}}, "natural=coastline");
        mapper.way({{-118, 0}, {0, 10}}, "natural=coastline");
        mapper.way({{30, 50}, {30, 70}, {50, 70}, {50, 50}, {30, 50}}, "natural=coastline");
        mapper.way({{-20, 0}, {-20, 50}}, "man_made=pier");
        geo::Map map = std::move(mapper).finish();
        map.declared = geo::Box{{-120, -120}, {120, 120}};
        const auto coast = [](glm::vec2 at) { return std::max(0.1f * (10.0f - at.y), 0.0f); };
        const Rig rig(std::move(map), with_elevation ? elevation_of(coast) : geo::HeightGrid());
        CAPTURE(with_elevation);
        CHECK(rig.is_deep_at({1, 40}));
        const float level = water_level_at(rig, {1, 40});
        for (const glm::vec2 land : {glm::vec2(1, -20), {41, 60}, {-20.5f, 45.0f}})
            CHECK(rig.solid_at(land) > level + 1.0f);
        for (const glm::vec2 sea : {glm::vec2(300, 90), {-300, 90}, {1, 505}})
            CHECK(water_level_at(rig, sea) == level);
        CHECK(rig.seen_at({300, -90}).finish == Finish::grass);
    }
}

TEST_CASE("an inlet that the extract cuts off opens into a sea, and its banks end at the site's rim") {
    Mapper mapper = hamlet();
    mapper.way({{119, 40}, {40, 40}, {40, 10}, {119, 10}}, "natural=coastline");
    geo::Map map = std::move(mapper).finish();
    map.declared = geo::Box{{-120, -120}, {120, 120}};
    const Rig rig(std::move(map));
    CHECK(rig.is_deep_at({60, 26}));
    CHECK(rig.seen_at({400, 201}).finish == Finish::water);
    CHECK(rig.seen_at({-400, 201}).finish == Finish::grass);
    const geo::Box rim = extent_of(rig.site);
    CHECK(std::ranges::all_of(rig.faces, [&](const SeenFace& face) {
        return face.part->name != "bank" || rim.contains(geo::flat(face.triangle.a));
    }));
}

TEST_CASE("a ring that is cut to a tile far from the middle of the map lies exactly on the tile's sides") {
    for (float x = 1024.0f; x < 6400.0f; x += 128.0f) {
        const geo::Box tile{{x, 1024.0f}, {x + 128.0f, 1152.0f}};
        const geo::Line ring =
            ring_in(tile, {{-9'313.7f, -5'071.3f}, {-77.7f, 19'991.1f}, {29'003.3f, -913.9f}});
        REQUIRE(ring.size() >= 4);
        for (const glm::vec2 point : ring)
            CHECK(((point.x == tile.min.x || point.x == tile.max.x) &&
                   (point.y == tile.min.y || point.y == tile.max.y)));
    }
}

TEST_CASE("a town's mole is paved to its end") {
    Mapper mapper;
    mapper.way({{-80, -20}, {80, -20}}, "highway=residential");
    mapper.area(block_of({-150, -200}, {150, -30}), "building=warehouse");
    mapper.area(block_of({5, 394}, {9, 398}), "building=lighthouse");
    mapper.way({{-2000, 0}, {-15, 0}, {-15, 400}, {15, 400}, {15, 0}, {2000, 0}}, "natural=coastline");
    const Rig rig(std::move(mapper));
    for (const float out : {101.0f, 251.0f, 391.0f}) CHECK(rig.seen_at({1, out}).finish == Finish::yard);
}

TEST_CASE("an island stands in a sea that fills the rest of the map") {
    Mapper mapper = hamlet();
    mapper.way({{-95, -80}, {-95, -30}, {95, -30}, {95, -80}, {-95, -80}}, "natural=coastline");
    const Rig rig(std::move(mapper));
    CHECK(rig.solid_at({1, -45}) == 0.0f);
    CHECK(rig.is_deep_at({1, 20}));
    CHECK(rig.seen_at({1, -300}).finish == Finish::water);
    CHECK(rig.ground.spawn.value().z < -30.0f);
}

TEST_CASE("a map that is all sea has no floor and no place to start") {
    Mapper mapper;
    mapper.area(block_of({-5, -5}, {5, 5}), "building=lighthouse");
    mapper.way({{-3000, -2000}, {3000, -2000}}, "natural=coastline");
    const Rig rig(std::move(mapper));
    CHECK(rig.is_deep_at({20, 21}));
    CHECK_FALSE(rig.ground.spawn);
    CHECK(rig.ground.meeting_places.empty());
}

TEST_CASE("an outline of water that crosses itself, or has no area, harms nothing beside it") {
    Mapper mapper = hamlet();
    mapper.area({{{-40, -20}, {40, 40}, {40, -20}, {-40, 40}}}, "natural=water");
    mapper.area({{{-40, -40}, {40, -40}, {0.0f, -40.004f}}}, "natural=water");
    const Rig rig(std::move(mapper));
    CHECK(rig.is_deep_at({30, 11}));
    CHECK(rig.is_deep_at({-30, 11}));
    CHECK(rig.seen_at({1, -49}).part->marks.roadway);
    CHECK(rig.solid_at({1, -39}) == 0.0f);
}

}  // namespace swathe::city::ground
