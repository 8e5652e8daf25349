#include "building_lot.hpp"

namespace swathe::city::buildings {
namespace {

// The length of a walker's way from north to south along one x, over that of the straight line.
float detour_across(const Lot& lot, float x, float north, float south) {
    crowd::Workers workers(1);
    const level::Level level(lot.stage(), workers);
    std::vector<glm::vec3> route;
    level.navigation()->route({x, x * lot.slope, north}, {x, x * lot.slope, south}, route);
    REQUIRE(!route.empty());
    float length = 0.0f;
    for (std::size_t i = 1; i < route.size(); ++i) length += glm::distance(route[i - 1], route[i]);
    return length / (south - north);
}

}  // namespace

TEST_CASE("parts that cover a quarter of an outline leave the rest standing") {
    for (const float height : {5.0f, 30.0f}) {
        Lot lot;
        lot.area(block(0, 0, 20, 20), "building=yes|height=12")
            .area(block(0, 0, 10, 10), "building:part=yes|height=" + std::to_string(height))
            .build();
        CHECK(lot.top_at(5, 4) == Near{height, 0.05f});
        for (const glm::vec2 rest : {glm::vec2(15, 5), {5, 15}, {15, 16}})
            CHECK(lot.top_at(rest.x, rest.y) == Near{12.0f, 0.05f});
        CHECK(lot.built.count.buildings == 1);
        CHECK(lot.built.count.parts == 1);
        CHECK(lot.built.count.footprint == doctest::Approx(400.0));
    }
}

TEST_CASE("parts that cover an outline replace it, and a part with no outline is built too") {
    Lot lot;
    lot.area(block(0, 0, 20, 10), "building=yes|height=50")
        .area(block(0.1f, 0.1f, 10, 10), "building:part=yes|height=6")
        .area(block(10, 0.1f, 20, 10), "building:part=yes|height=9")
        .area(block(30, 0, 40, 10), "building:part=yes|height=7")
        .build();
    CHECK(lot.built.count.tallest == 9.0f);
    CHECK(lot.top_at(35, 4) == Near{7.0f, 0.05f});
    CHECK(lot.built.count.buildings == 1);
}

TEST_CASE("a part high on a building does not float") {
    Lot lot;
    lot.area(block(0, 0, 20, 20), "building=yes|height=30")
        .area(block(0, 0, 10, 10), "building:part=yes|min_height=20|height=30")
        .build();
    CHECK(!lot.world->is_clear({-2, 10, 5}, {2, 10, 5}));
}

TEST_CASE("a footway through a passage is walkable, between walls and under a ceiling") {
    for (const std::string through : {"tunnel=building_passage", "covered=yes"}) {
        Lot lot{.slope = through == "covered=yes" ? 0.1f : 0.0f};
        lot.area(block(-15, 0, 15, 10), "building=yes|height=12")
            .way({{0, 0}, {0, 10}}, "highway=footway|" + through)
            .build();
        CHECK(detour_across(lot, 0.0f, -3.0f, 13.0f) < 1.05f);
        for (const glm::vec3 way : {up, {1, 0, 0}, {-1, 0, 0}}) {
            const auto hit = lot.world->cast({{0, 1, 5}, way, 3.0f});
            REQUIRE(hit);
            CHECK(!hit->from_behind);
            CHECK(hit->distance > 1.2f);
        }
        CHECK(!geo::contains(lot.built.standing, {0, 5}));
        CHECK(!geo::contains(lot.built.standing, {0, 0.001f}));
        CHECK(geo::contains(lot.built.standing, {5, 5}));
    }
}

TEST_CASE("a passage is open wherever its mouth lies among the voxels") {
    for (int millimetres = -12; millimetres <= 12; millimetres += 2) {
        CAPTURE(millimetres);
        const float south = 10.0f + 0.001f * static_cast<float>(millimetres);
        Lot lot;
        lot.area(block(-20, 0, 20, south), "building=yes|height=15|roof:shape=flat")
            .way({{0, 0}, {0, south}}, "highway=footway|tunnel=building_passage")
            .build();
        CHECK(detour_across(lot, 0.0f, -3.0f, 13.0f) < 1.05f);
    }
}

TEST_CASE("a tunnel under a building leaves it whole") {
    Lot lot;
    lot.area(block(-15, 0, 15, 10), "building=yes|height=12")
        .way({{0, -2}, {0, 12}}, "highway=footway|tunnel=yes|layer=-1")
        .build();
    CHECK(detour_across(lot, 0.0f, -3.0f, 13.0f) > 2.0f);
}

TEST_CASE("a footway under a raised part or a canopy is walkable") {
    for (const std::string raised : {"min_height=4", "building:min_level=1"}) {
        Lot lot;
        lot.area(block(-15, 0, 15, 10), "building=yes|building:levels=4")
            .area(block(-2, 0, 2, 10), "building:part=yes|" + raised)
            .way({{0, -3}, {0, 13}}, "highway=footway")
            .build();
        CHECK(detour_across(lot, 0.0f, -3.0f, 13.0f) < 1.05f);
        const auto underside = lot.world->cast({{0, 1, 5}, up, 3.1f});
        REQUIRE(underside);
        CHECK(!underside->from_behind);
    }
    Lot station;
    station.area(block(-10, 0, 10, 7), "building=roof").build();
    CHECK(detour_across(station, 0.0f, -3.0f, 10.0f) < 1.1f);
    CHECK(station.top_at(0, 3) > 3.0f);
    CHECK(!station.world->is_clear({-11, 1, -1}, {-9, 1, 1}));
    CHECK(station.built.standing.empty());
}

TEST_CASE("a 40 m building on a 20% slope neither floats nor is buried, and has no window in the earth") {
    for (const float reach : {60.0f, 5.0f}) {
        Lot lot{.slope = 0.2f, .reach = reach};
        lot.area(block(10, 10, 50, 22), "building=yes|height=6|roof:shape=flat|building:material=brick")
            .build();
        Bounds whole;
        for (const mesh::Vertex& vertex : lot.scenery.mesh.vertices) whole.add(vertex.position);
        CHECK(whole.min.y < 2.0f - 0.5f);
        CHECK(lot.bounds_of(Finish::roofing_felt).min.y > 10.0f + 2.0f);
        CHECK(whole.max.y < 10.0f + 6.0f);
        REQUIRE(!lot.vertices_of(Finish::brick_front).empty());
        for (const mesh::Vertex& vertex : lot.vertices_of(Finish::brick_front))
            CHECK(vertex.position.y > vertex.position.x * 0.2f - 1.01f);
        for (const glm::vec3 door : lot.built.doors) CHECK(door.y == Near{door.x * 0.2f, 0.1f});
    }
}

TEST_CASE("slivers and underground buildings are listed, and do no harm to the building beside them") {
    Lot alone;
    alone.area(block(0, 0, 10, 10), "building=yes|height=9").build();
    Lot lot;
    lot.area(block(0, 0, 10, 10), "building=yes|height=9")
        .area(block(10, 0, 10.004f, 10), "building=yes")
        .area({{{-10, 0}, {0, 10}, {0, 0}, {-10, 10}}}, "building=yes")
        .area(block(0, 10, 10, 20), "building=yes|location=underground")
        .area(block(0, -10, 10, 0), "building=parking|layer=-1")
        .build();
    REQUIRE(lot.notes.skipped.size() == 4);
    CHECK(lot.notes.skipped[0].id.text() == "w2");
    CHECK(lot.notes.skipped[0].reason.find("sliver") != std::string::npos);
    CHECK(lot.notes.skipped[3].reason == "it is underground");
    CHECK(lot.built.count.buildings == 1);
    CHECK(lot.scenery.mesh.indices == alone.scenery.mesh.indices);
    CHECK(Lot()
              .area(block(0, 0, 9, 9), "building=yes|layer=-1|building:levels=3")
              .build()
              .built.count.buildings == 1);
}

TEST_CASE("buildings that overlap share no plane, and so do not flicker") {
    Lot lot;
    for (int i = 0; i < 3; ++i) lot.area(block(0, 0, 20, 10), "building=yes|height=9|roof:shape=flat");
    lot.build();
    for (Ray ray : {Ray{{7.1f, 20, 4}, -up, 12.0f}, Ray{{-2, 8, 4.3f}, {1, 0, 0}, 3.0f}}) {
        int faces = 0;
        for (; const auto hit = lot.world->cast(ray); ++faces) {
            ray.origin = hit->point + ray.direction * 0.01f;
            if (faces > 5) break;
        }
        CHECK(faces >= 3);
    }
}

TEST_CASE("a building in play is sealed, and one in the backdrop has windows but nothing solid") {
    Lot lot;
    lot.area(block(0, 0, 20, 10), "building=yes|height=9")
        .area(block(80, 0, 100, 10), "building=yes|height=9|building:material=glass")
        .build();
    REQUIRE(lot.scenery.parts.size() == 4);
    CHECK(lot.scenery.parts[0].name == "building w1");
    CHECK(lot.scenery.parts[0].marks == mesh::Marks{.sealed = true});
    CHECK(lot.scenery.parts[3].name == "building w2");
    CHECK(lot.scenery.parts[3].marks == mesh::Marks{.nocollide = true});
    CHECK(lot.bounds_of(Finish::glass_front).max.x == 100.0f);
}

}  // namespace swathe::city::buildings
