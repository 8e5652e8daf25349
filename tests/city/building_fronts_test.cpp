#include "building_lot.hpp"

namespace swathe::city::buildings {
namespace {

void check_every_strip_leads_up(const Lot& lot, float lowest_roof) {
    const physics::World world(lot.stage()->solids);
    REQUIRE(!lot.strips().empty());
    for (const Ray& strip : lot.strips()) {
        const std::optional<glm::vec3> end = climb_strip(world, strip);
        REQUIRE(end);
        CHECK(end->y > lowest_roof);
        CHECK(glm::dot(*end - strip.origin, strip.direction) < 0.1f);
    }
}

}  // namespace

TEST_CASE("a player climbs each strip and mantles onto a flat or a pitched roof") {
    for (const std::string roof : {"flat", "gabled", "hipped", "pyramidal"}) {
        for (const float slope : {0.0f, 0.15f}) {
            CAPTURE(roof);
            Lot lot{.slope = slope};
            lot.area(l_shape(), "building=apartments|building:levels=4|roof:angle=38|roof:shape=" + roof)
                .build();
            check_every_strip_leads_up(lot, 12.0f);
        }
    }
}

TEST_CASE("a strip runs on up stacked parts, and starts from the roof below for a tower") {
    Lot stacked;
    stacked.area(block(0, 0, 12, 12), "building:part=yes|height=8")
        .area(block(0, 0, 12, 12), "building:part=yes|min_height=8|height=15")
        .build();
    check_every_strip_leads_up(stacked, 14.9f);

    Lot tower;
    tower.area(block(0, 0, 30, 30), "building=yes|height=8")
        .area(block(10, 10, 20, 20), "building:part=yes|height=20")
        .build();
    check_every_strip_leads_up(tower, 7.9f);
    CHECK(tower.bounds_of(Finish::climbing_strip).max.y == Near{20.0f, 0.05f});
    CHECK(std::ranges::count_if(tower.strips(), [](const Ray& strip) { return strip.origin.y > 7.0f; }) == 1);
}

TEST_CASE(
    "there is a strip to about 40 m of open frontage and one in each courtyard, and none on a party wall") {
    Lot yard;
    yard.area(courtyard_block(), "building=yes|height=12").build();
    const auto is_inside = [](const Ray& strip) {
        return geo::Box{{9, 9}, {21, 21}}.contains(geo::flat(strip.origin));
    };
    CHECK(yard.strips().size() == 4);
    CHECK(std::ranges::count_if(yard.strips(), is_inside) == 1);

    Lot terrace;
    for (const float west : {0.0f, 9.0f, 18.0f, 27.0f})
        terrace.area(block(west, 0, west + 9.0f, 14), "building=yes|building:levels=3");
    terrace.build();
    CHECK(terrace.strips().size() == 4);
    check_every_strip_leads_up(terrace, 8.0f);
}

TEST_CASE("windows come in whole bays and storeys, and a party wall has none") {
    Lot lot;
    lot.area(block(0, 0, 17, 11), "building=yes|height=13|roof:shape=flat|building:material=brick")
        .area(block(17, 0, 30, 11), "building=yes|height=10|roof:shape=flat|building:material=stone")
        .build();
    REQUIRE(!lot.vertices_of(Finish::brick_front).empty());
    for (const mesh::Vertex& vertex : lot.vertices_of(Finish::brick_front)) {
        const glm::vec2 place = vertex.uv * forge::repeat_of(Finish::brick_front);
        CHECK(glm::distance(place, glm::round(place)) < 1e-3f);
        CHECK(vertex.normal.x < 0.5f);
    }
}

TEST_CASE("a door is at the mapped entrance, or else faces the street, and a shop has its window") {
    Lot mapped;
    mapped.area(block(0, 0, 18, 12), "building=house")
        .node({4, 12}, "entrance=main")
        .node({16, 5}, "shop=bakery")
        .build();
    REQUIRE(mapped.built.doors.size() == 2);
    for (const glm::vec3 expected : {glm::vec3(4, 0, 13), {19, 0, 5}})
        CHECK(std::ranges::any_of(mapped.built.doors,
                                  [&](glm::vec3 door) { return glm::distance(door, expected) < 1.8f; }));
    CHECK(mapped.bounds_of(Finish::doors).min.z == 12.0f);
    CHECK(mapped.bounds_of(Finish::doors).min.y == Near{0.0f, 0.01f});
    CHECK(mapped.bounds_of(Finish::shop_front).min.x == 18.0f);

    Lot plain;
    plain.area(block(0, 0, 18, 12), "building=house")
        .way({{-6, -30}, {-6, 30}}, "highway=residential")
        .build();
    REQUIRE(plain.built.doors.size() == 1);
    CHECK(plain.built.doors[0].x == Near{-1.0f, 0.01f});
}

TEST_CASE("mapped colours and materials are obeyed") {
    Lot lot;
    lot.area(block(0, 0, 18, 12),
             "building=yes|building:material=brick|building:colour=#0000ff|roof:shape=hipped|roof:material="
             "slate|roof:colour=#00ff00")
        .build();
    const glm::vec3 wall = lot.vertices_of(Finish::brick_front).at(0).colour;
    const glm::vec3 roof = lot.vertices_of(Finish::slates).at(0).colour;
    CHECK(wall.z > 5.0f * std::max(wall.x, wall.y));
    CHECK(roof.y > 5.0f * std::max(roof.x, roof.z));
}

}  // namespace swathe::city::buildings
