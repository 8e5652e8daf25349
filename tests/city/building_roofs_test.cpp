#include "building_lot.hpp"
#include "city/buildings/skeleton.hpp"
#include "geo/clipping.hpp"

namespace swathe::city::buildings {
namespace {

// Rectangles on a grid, joined: every kind of coincidence that a skeleton can meet.
geo::Polygons rambling_plan(Random& random) {
    geo::Polygons rooms;
    rooms.reserve(6);
    for (int i = 0; i < 6; ++i) {
        const glm::vec2 corner = glm::vec2{random.below(6), random.below(6)} * 4.0f;
        rooms.push_back(
            geo::polygon_of({corner, corner + glm::vec2{1 + random.below(4), 1 + random.below(4)} * 4.0f}));
    }
    return geo::grown(geo::united(rooms), 0.5f);
}

}  // namespace

TEST_CASE("a skeleton's faces cover any plan once, and each rises evenly from its own wall") {
    Random random(1, "plans");
    for (int round = 0; round < 300; ++round) {
        for (const geo::Polygon& rough : rambling_plan(random)) {
            CAPTURE(round);
            const geo::Polygon plan = tidied(rough, 0.01f);
            const std::vector<Edge> edges = edges_of(plan);
            const auto skeleton =
                skeleton_of(edges, std::vector<bool>(edges.size()), round % 2 == 0 ? 100.0f : 3.3f);
            REQUIRE(skeleton);
            double area = geo::area_of(skeleton->deck);
            float worst = 0.0f;
            for (std::size_t i = 0; i < edges.size(); ++i) {
                geo::Line shadow;
                for (const glm::vec3 corner : skeleton->faces[i]) {
                    shadow.push_back(geo::flat(corner));
                    worst = std::max(
                        worst, std::abs(corner.y - glm::dot(edges[i].from - shadow.back(), edges[i].out)));
                    if (corner.y > 0.1f && !geo::contains(plan, shadow.back())) worst = 1.0f;
                }
                area += std::abs(geo::signed_area(shadow));
            }
            CHECK(worst < 0.02f);
            CHECK(area == doctest::Approx(geo::area_of(plan)).epsilon(0.002));
        }
    }
}

TEST_CASE("gabled, hipped and pyramidal roofs have their shapes, under the stated height") {
    const auto roofed = [](const std::string& tags) {
        Lot lot;
        lot.area(block(0, 0, 20, 10), "building=yes|height=12|roof:height=4|roof:shape=" + tags).build();
        CHECK(lot.built.count.tallest == 12.0f);
        // Near the middle of the ridge, of an end and of a side.
        return glm::vec3(lot.top_at(7.0f, 5.01f), lot.top_at(0.05f, 5.01f), lot.top_at(10.01f, 0.05f));
    };
    CHECK(glm::distance(roofed("flat"), {12, 12, 12}) < 0.1f);
    CHECK(glm::distance(roofed("gabled"), {12, 12, 8}) < 0.1f);
    CHECK(glm::distance(roofed("gambrel"), {12, 12, 8}) < 0.1f);
    CHECK(glm::distance(roofed("gabled|roof:orientation=across"), {10.8f, 8, 12}) < 0.1f);
    CHECK(glm::distance(roofed("hipped"), {12, 8, 8}) < 0.1f);
    CHECK(glm::distance(roofed("pyramidal"), {10.8f, 8, 8}) < 0.1f);
    CHECK(roofed("dome").x > 11.6f);
}

TEST_CASE("a pitched roof follows the wings of an L and goes round a courtyard") {
    for (const std::string form : {"gabled", "hipped", "pyramidal"}) {
        CAPTURE(form);
        const std::string tags = "building=yes|height=10|roof:height=3|roof:shape=" + form;
        Lot ell;
        ell.area(l_shape(), tags).build();
        CHECK(ell.top_at(16.0f, 4.01f) == Near{10.0f, 0.05f});
        CHECK(ell.top_at(4.01f, 14.0f) == Near{10.0f, 0.05f});
        CHECK(ell.top_at(23.98f, 4.01f) == Near{form == "gabled" ? 10.0f : 7.0f, 0.05f});
        CHECK(ell.top_at(16.0f, 14.0f) < 0.0f);
        Lot yard;
        yard.area(courtyard_block(), tags).build();
        CHECK(yard.top_at(15.0f, 5.01f) == Near{10.0f, 0.05f});
        CHECK(yard.top_at(15.0f, 9.98f) == Near{7.0f, 0.05f});
        CHECK(yard.top_at(15.0f, 15.0f) < 0.0f);
        CHECK(yard.built.count.with_holes == 1);
    }
}

TEST_CASE("a pitched roof stays within its part's heights") {
    for (const std::string roof :
         {"gabled", "hipped|roof:height=30", "pyramidal|roof:levels=4", "onion", "cone"}) {
        CAPTURE(roof);
        Lot lot;
        lot.area(block(0, 0, 16, 16),
                 "building:part=yes|min_height=6|height=9|roof:material=slate|roof:shape=" + roof)
            .build();
        const Bounds slates = lot.bounds_of(Finish::slates);
        CHECK(slates.max.y == Near{9.0f, 0.01f});
        CHECK(lot.top_at(0.02f, 0.03f) >= 5.99f);
        CHECK(lot.top_at(8.0f, 8.01f) == Near{9.0f, 0.05f});
    }
}

TEST_CASE("roofs that the map leaves open vary, have no holes, and can all be walked on") {
    Lot lot{.reach = 200.0f};
    Random random(2, "plans");
    for (int i = 0; i < 36; ++i) {
        geo::Polygon plan = {rambling_plan(random)[0].outer};
        for (glm::vec2& point : plan.outer) point += glm::vec2(i % 6, i / 6) * 45.0f - 135.0f;
        lot.area(plan, i % 2 == 0 ? "building=house" : "building=apartments|roof:levels=2");
    }
    lot.build();
    int sloping = 0;
    int level = 0;
    for (int i = 0; i < 20000; ++i) {
        const glm::vec2 point{random.between(-135.0f, 135.0f), random.between(-135.0f, 135.0f)};
        if (!geo::contains(lot.built.standing, point)) continue;
        const auto hit = lot.world->cast({geo::raised(point, 100.0f), -up, 100.0f});
        REQUIRE(hit);
        REQUIRE(!hit->from_behind);
        REQUIRE(hit->normal.y > std::cos(radians(40.0f)));
        ++(hit->normal.y < 0.99f ? sloping : level);
    }
    CHECK(sloping > 1000);
    CHECK(level > 100);
}

TEST_CASE("a church with only an outline gets a steeple at its west end") {
    Lot lot;
    lot.area(block(0, 0, 36, 14), "building=church").build();
    CHECK(lot.top_at(3.0f, 7.1f) > lot.top_at(30.0f, 7.1f) + 8.0f);
}

}  // namespace swathe::city::buildings
