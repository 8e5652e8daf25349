#include "osm_text.hpp"

namespace swathe::geo {

TEST_CASE("a building is true to scale anywhere, with x to the east and y to the south") {
    for (const LatLon origin :
         {LatLon{0, 0}, {60.2, 24.9}, {-33.9, -70.7}, {78.2, 15.6}, {-89, 140}, {-16.8, 179.9996}}) {
        CAPTURE(origin.lat);
        OsmText osm{origin};
        osm.square(1, {10, 20}, 60);
        const Map map = osm.read();
        REQUIRE(map.areas.size() == 1);
        CHECK(size_of(map, "w1") == Near{3600, 4});
        CHECK(glm::distance(box_of(map.areas[0].polygons).centre(), {40, 50}) < 0.05f);
        CHECK(glm::length(box_of(osm.read(true).areas.at(0).polygons).centre()) < 15.0f);
    }
}

TEST_CASE("bad outlines are listed, and do no harm to the building beside them") {
    OsmText osm;
    osm.square(1, {0, 0}, 10);
    osm.nodes(100, {{20, 0}, {30, 0}, {30, 10}, {20, 10}, {20, 0.004}});
    osm.way(2, {100, 101, 999, 103, 100}, tag("building", "yes"));
    osm.way(3, {100, 101, 102, 103}, tag("building", "yes"));
    osm.way(4, {100, 102, 101, 103, 100}, tag("building", "yes"));
    osm.way(5, {100, 101, 104, 100}, tag("building", "yes"));
    osm.way(6, {}, tag("building", "yes"));
    osm.multipolygon(7, member(998) + tag("boundary", "administrative"));
    osm.multipolygon(8, tag("building", "yes"));
    const Map map = osm.read();
    CHECK(map.areas.size() == 1);
    CHECK(size_of(map, "w1") == Near{100, 0.3f});
    CHECK(osm.skipped() ==
          "r8: its outline encloses nothing\n"
          "w2: its outline does not close, as part of it is not in the file\n"
          "w3: its outline does not close\n"
          "w4: its outline crosses itself\n"
          "w5: its outline encloses nothing\n"
          "w6: its outline does not close, as part of it is not in the file\n");
}

TEST_CASE("each stretch of a road that is in the file is kept") {
    OsmText osm;
    osm.nodes(1, {{0, 0}, {10, 0}, {40, 0}, {50, 0}, {90, 0}});
    osm.way(1, {90, 1, 2, 2, 91, 3, 4, 92, 5}, tag("highway", "primary"));
    osm.way(2, {5, 93}, tag("highway", "primary"));
    const Map map = osm.read();
    REQUIRE(map.ways.size() == 2);
    CHECK(map.ways[0].nodes == std::vector<std::int64_t>{1, 2});
    CHECK(map.ways[1].nodes == std::vector<std::int64_t>{3, 4});
    CHECK(osm.skipped() == "w2: no stretch of it is in the file\n");
}

TEST_CASE("a roundabout and an island's shore are lines that keep their direction, and a square is not") {
    OsmText osm;
    osm.square(1, {0, 0}, 10, tag("highway", "primary"));
    osm.square(2, {20, 0}, 10, tag("natural", "coastline"));
    osm.square(3, {40, 0}, 10, tag("highway", "pedestrian") + tag("area", "yes"));
    osm.square(4, {60, 0}, 10, tag("name", "Nothing else"));
    const Map map = osm.read();
    REQUIRE(map.ways.size() == 2);
    CHECK(map.ways[1].nodes == std::vector<std::int64_t>{20, 21, 22, 23, 20});
    CHECK(map.areas.size() == 2);
    CHECK(size_of(map, "w3") > 0.0f);
}

TEST_CASE("a multipolygon has its courtyard, wherever its tags are") {
    const std::string building = tag("building", "yes");
    for (const auto& [on_relation, on_ways] : {std::pair{building, std::string()},
                                               {"", building},
                                               {building, building},
                                               {tag("layer", "0"), building}}) {
        OsmText osm;
        osm.nodes(100, {{0, 0}, {30, 0}, {30, 30}, {0, 30}});
        osm.way(1, {100, 101, 102}, on_ways);
        osm.way(2, {100, 103, 102}, on_ways);
        osm.square(3, {10, 10}, 10, "");
        osm.multipolygon(9, member(3, "inner") + member(1) + member(2) + member(1) + on_relation);
        const Map map = osm.read();
        REQUIRE(map.areas.size() == 1);
        CHECK(map.areas[0].tags.has("building"));
        CHECK(size_of(map, "r9") == Near{800, 1});
        CHECK(osm.skipped() == "");
    }
}

TEST_CASE("a lake that the edge cuts off lies on the side away from the town, and keeps its island") {
    OsmText osm;
    osm.bounds(500);
    osm.nodes(100, {{-300, -520}, {-300, 0}, {-300, 480}});
    osm.way(1, {100, 101});
    osm.way(2, {999, 102, 101});
    osm.square(3, {0, 0}, 100, "");
    osm.square(4, {-400, 0}, 20);
    const std::string members = member(1) + member(2) + member(998) + member(3, "inner");
    osm.multipolygon(7, members + tag("natural", "water"));
    osm.multipolygon(8, members + tag("leisure", "park"));
    osm.multipolygon(9, member(998) + member(3, "inner") + tag("natural", "water"));
    const Map map = osm.read();
    CHECK(size_of(map, "r7") == Near{790'000, 500});
    CHECK(size_of(map, "r8") == Near{200'000, 500});
    CHECK(size_of(map, "r9") == 0.0f);

    osm.square(5, {300, 0}, 20);
    CHECK(size_of(osm.read(), "r7") == 0.0f);  // either side would drown half of the town
    check_says(osm.skipped(), "r7: ");
}

TEST_CASE("a river that crosses the extract lies between its banks") {
    OsmText osm;
    osm.bounds(500);
    osm.nodes(100, {{-490, 0}, {490, 0}, {490, 50}, {-490, 50}});
    osm.way(1, {998, 100, 101, 999, 102, 103, 998}, tag("waterway", "riverbank"));
    osm.square(2, {0, 200}, 20);
    CHECK(size_of(osm.read(), "w1") == Near{50'000, 100});
}

TEST_CASE("the origin is in the town, whatever lies 20 km off") {
    for (const std::string& tags : {tag("building", "yes"), tag("highway", "service")}) {
        OsmText osm;
        for (int i = 0; i < 25; ++i) osm.square(1 + i, 50 * glm::ivec2(i % 5 - 2, i / 5 - 2) - 10, 20, tags);
        for (int i = 0; i < 5; ++i) osm.square(30 + i, {20'000 + 50 * i, 0}, 20, tags);
        osm.nodes(1000, std::vector<glm::dvec2>(300, {0, -20'000}));
        CHECK(glm::length(box_of(area_named(osm.read(true), "w13")->polygons).centre()) < 10.0f);
    }
}

}  // namespace swathe::geo
