#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>

#include "core/random.hpp"
#include "geo/map_reader.hpp"
#include "ground_rig.hpp"
#include "support/real_data.hpp"

namespace swathe::city::ground {
namespace {

constexpr auto rolling_hills = [](glm::vec2 point) {
    return 40.0f + 12.0f * std::sin(point.x / 45.0f) * std::cos(point.y / 60.0f);
};

geo::Map village() {
    Mapper mapper;
    mapper.way({{-90, -3}, {0, 0}, {60, 20}, {80, 45}}, "highway=secondary sidewalk=both");
    mapper.way({{0, 0}, {4, -50}, {-30, -90}}, "highway=residential");
    mapper.way({{4, -50}, {50, -45}, {60, 20}}, "highway=footway");
    mapper.area(geo::disc({30, -30}, 34.0f, 9), "leisure=park");
    mapper.area(block_of({-60, 10}, {-10, 60}), "landuse=forest");
    mapper.area(block_of({-40, 30}, {-20, 45}), "building=house");
    mapper.area(block_of({-50, -40}, {-10, -12}), "building=house");
    return std::move(mapper).finish();
}

bool is_sheet(const Floor& floor) {
    const std::string& name = floor.face->part->name;
    return name == "land" || name == "street" || name == "pavement" || name == "water";
}

}  // namespace

TEST_CASE("one face is drawn at each point of the ground, near or far, at the terrain's height") {
    const Rig rig(village(), elevation_of(rolling_hills));
    Random random(1, "points");
    for (int i = 0; i < 200; ++i) {
        const glm::vec2 point = geo::flat(random.in_ball()) * (i % 2 == 0 ? 90.0f : 480.0f);
        std::vector<Floor> floors = rig.floors_at(point);
        std::erase_if(floors, [](const Floor& floor) { return !is_sheet(floor); });
        REQUIRE(floors.size() == 1);
        CHECK(std::abs(floors[0].height - rig.terrain.height(point)) < 0.002f);
        CHECK(std::abs(floors[0].height - rolling_hills(point)) < 2.5f);
    }
}

TEST_CASE("the terrain has no cracks where its triangles change size") {
    const Rig rig(village(), elevation_of(rolling_hills));
    float worst = 0.0f;
    for (int i = 0; i < 128 * 400; ++i) {
        const glm::vec2 point = glm::vec2(i % 128 * 4, i / 128) + glm::vec2(0.0f, 0.3f);
        const auto step = [&](glm::vec2 at, glm::vec2 way) {
            return std::abs(rig.terrain.height(at + way) - rig.terrain.height(at - way));
        };
        worst = std::max({worst, step(point, {0.002f, 0.0f}), step({point.y, point.x}, {0.0f, 0.002f})});
    }
    CHECK(worst < 0.01f);
}

TEST_CASE("the ground is solid in play, at the terrain's height, and ends just outside") {
    const Rig rig(village(), elevation_of(rolling_hills));
    for (const glm::vec2 edge : rig.site.play.outer) {
        CHECK(rig.solid_at(edge).value_or(0.0f) == doctest::Approx(rig.terrain.height(edge)).epsilon(1e-4));
        CHECK_FALSE(rig.solid_at(edge + 4.0f * glm::normalize(edge)));
    }
}

TEST_CASE("level ground is solid with few triangles") {
    const Rig rig(village());
    CHECK(std::ranges::count_if(rig.faces, &SeenFace::is_solid) < 100);
}

TEST_CASE("steep ground keeps its finish, and turns the colour of stone") {
    const Rig rig(village(),
                  elevation_of([](glm::vec2 at) { return 1.5f * std::clamp(at.x - 120.0f, 0.0f, 80.0f); }));
    CHECK(rig.seen_at({160, 1}).finish == Finish::grass);
    const auto greenness_at = [&](glm::vec2 point) {
        const auto remoteness = [&](const mesh::Vertex& vertex) {
            const bool grass = vertex.material == static_cast<std::uint16_t>(Finish::grass);
            return grass ? glm::distance(geo::flat(vertex.position), point) : 1e9f;
        };
        const glm::vec3 colour = std::ranges::min(rig.scenery.mesh.vertices, {}, remoteness).colour;
        return colour.g / colour.r;
    };
    CHECK(greenness_at({160, 1}) < 1.0f);
    CHECK(greenness_at({260, 1}) > 1.2f);
}

TEST_CASE("a town that reaches past its elevation stands on the height of its edge") {
    geo::HeightGrid small{
        .corner = {-20, -20}, .spacing = 40.0f, .size = {2, 2}, .heights = {30, 34, 30, 34}};
    const Rig rig(village(), small);
    CHECK(rig.solid_at({80, 51}).value_or(0.0f) == doctest::Approx(34.0f).epsilon(0.01));
    CHECK(rig.solid_at({-80, -3}).value_or(0.0f) == doctest::Approx(30.0f).epsilon(0.01));
}

TEST_CASE("the ground is the same with any number of threads") {
    const auto digest = [](int threads) {
        const Rig rig(village(), elevation_of(rolling_hills), 100.0f, threads);
        Hasher hasher;
        for (const SeenFace& face : rig.faces) hasher.add(face.triangle.a, face.triangle.b, face.triangle.c);
        for (const glm::vec3 place : rig.ground.meeting_places) hasher.add(place);
        return hasher.value();
    };
    CHECK(digest(1) == digest(3));
}

TEST_CASE("trees and lamps stand in no building, water or carriageway") {
    Mapper mapper;
    mapper.way({{-90, 0}, {90, 0}}, "highway=residential width=8");
    mapper.area(block_of({-80, -80}, {80, 80}), "landuse=forest");
    mapper.area(block_of({-60, 4.2f}, {-10, 50}), "building=house");
    mapper.area(block_of({10, -60}, {60, -20}), "natural=water");
    for (const glm::vec2 point : {glm::vec2(-30, 30), {30, -40}, {20, 1}}) {
        mapper.node(point, "natural=tree");
        mapper.node(point + 0.5f, "highway=street_lamp");
    }
    const Rig rig(std::move(mapper));
    int feet = 0;
    for (const SeenFace& face : rig.faces) {
        const glm::vec2 foot = geo::flat(face.triangle.a);
        if ((face.finish != Finish::bark && face.part->name != "lamps") || face.triangle.a.y > 0.0f) continue;
        ++feet;
        CHECK_FALSE(face.is_solid());
        CHECK_FALSE((std::abs(foot.x) < 90.0f && std::abs(foot.y) < 3.9f));
        CHECK_FALSE(geo::contains(rig.map.areas[1].polygons, foot));
        CHECK_FALSE(geo::contains(rig.map.areas[2].polygons, foot));
    }
    CHECK(feet > 1000);
}

TEST_CASE("a street with no mapped lamps is lit all along, and one with them gets no more") {
    const auto lights_of = [](bool mapped) {
        Mapper mapper;
        mapper.way({{-90, 0}, {90, 0}}, "highway=residential");
        for (int i = 0; mapped && i < 7; ++i) mapper.node({-90 + 30 * i, 4}, "highway=street_lamp");
        const Rig rig(std::move(mapper));
        return std::ranges::count_if(rig.scenery.parts, [](const mesh::SceneryPart& part) {
            return part.marks.lightspot && part.origin.y > 3.0f && std::abs(part.origin.z) < 4.0f;
        });
    };
    CHECK(lights_of(false) >= 6);
    CHECK(lights_of(true) == 7);
}

TEST_CASE("a wall is solid, but open at a gate and where a path crosses it") {
    for (const char* tags : {"barrier=wall", "barrier=fence", "barrier=hedge", "barrier=city_wall"}) {
        Mapper mapper;
        mapper.way({{0, -60}, {0, 60}}, "highway=footway");
        mapper.way({{-50, 0}, {50, 0}}, tags);
        mapper.node({20, 0}, "barrier=gate");
        const Rig rig(std::move(mapper));
        CAPTURE(tags);
        for (const float x : {-20.0f, 10.0f, 30.0f}) CHECK(rig.solid_at({x, 0.01f}) > 1.0f);
        for (const float x : {-1.1f, 0.1f, 1.1f, 19.2f, 20.8f}) CHECK(rig.solid_at({x, 0.01f}) == 0.0f);
    }
}

TEST_CASE("a wall that is only a scribble on one spot is not built") {
    Mapper mapper;
    mapper.way({{0, -60}, {0, 60}}, "highway=footway");
    geo::Line scribble;
    for (int i = 0; i <= 40; ++i) scribble.emplace_back(20.0f, i % 2 == 0 ? 0.0f : 0.05f);
    mapper.way(scribble, "barrier=wall");
    const Rig rig(std::move(mapper));
    CHECK(std::ranges::count(rig.scenery.parts, "wall", &mesh::SceneryPart::name) == 0);
}

TEST_CASE("the player starts on the main network, with room and a view to the north") {
    Mapper mapper;
    mapper.way({{-3, 0}, {3, 0}}, "highway=footway");
    mapper.way({{-80, 30}, {40, 30}, {80, 30}}, "highway=residential");
    mapper.way({{40, 30}, {40, -80}}, "highway=residential");
    mapper.area(block_of({-80, 8}, {32, 24}), "building=house");
    const Rig rig(std::move(mapper));
    REQUIRE(rig.ground.spawn);
    CHECK(std::abs(rig.ground.spawn->x - 40.0f) < 6.0f);
    CHECK(glm::length(*rig.ground.spawn) < 60.0f);
}

TEST_CASE("the player does not start behind trees or a wall, nor at a meeting place") {
    for (const char* tags : {"natural=tree_row", "barrier=wall"}) {
        Mapper mapper;
        mapper.way({{-80, 0}, {0, 0}, {80, 0}}, "highway=footway lit=no");
        mapper.area(block_of({-100, -100}, {100, 100}), "landuse=grass");
        mapper.way({{-90, -5}, {20, -5}}, tags);
        const Rig rig(std::move(mapper));
        CAPTURE(tags);
        const glm::vec3 spawn = rig.ground.spawn.value();
        CHECK(spawn.x > 20.0f);
        for (const glm::vec3 place : rig.ground.meeting_places) CHECK(glm::distance(place, spawn) > 8.0f);
    }
}

TEST_CASE("every street has several meeting places near it, off the carriageway") {
    const Rig rig(village());
    for (const geo::Way& way : rig.map.ways) {
        for (const glm::vec2 point : way.points) {
            const auto near = [&](glm::vec3 place) { return glm::distance(geo::flat(place), point) < 50.0f; };
            CHECK(std::ranges::count_if(rig.ground.meeting_places, near) >= 3);
        }
    }
    for (const glm::vec3 place : rig.ground.meeting_places)
        CHECK_FALSE(rig.seen_at(geo::flat(place)).part->marks.roadway);
}

TEST_CASE("the ground of each real map covers its site once, within the budget of triangles" *
          doctest::skip(test::real_data == nullptr)) {
    for (const char* name : {"helsinki.osm.pbf", "krems.osm.gz", "berlin-neukoelln.osm"}) {
        geo::Notes notes;
        const std::filesystem::path path = std::filesystem::path(test::real_data) / "maps" / name;
        const Rig rig(geo::read_map(path, std::nullopt, notes), {}, usual_radius, 2);
        double area = 0.0;
        geo::Box covered;
        for (const SeenFace& face : rig.faces) {
            if (!is_sheet({0.0f, &face})) continue;
            const geo::Line corners{geo::flat(face.triangle.a), geo::flat(face.triangle.b),
                                    geo::flat(face.triangle.c)};
            area += std::abs(geo::signed_area(corners));
            for (const glm::vec2 corner : corners) covered.add(corner);
        }
        CAPTURE(name);
        CHECK(area == doctest::Approx(covered.size().x * covered.size().y).epsilon(1e-6));
        const auto drawn_in_play = [&](const SeenFace& face) {
            return !face.part->marks.collider && geo::contains(rig.site.play, geo::flat(face.triangle.a));
        };
        CHECK(std::ranges::count_if(rig.faces, drawn_in_play) < 300'000);
        CHECK(rig.ground.spawn);
    }
}

}  // namespace swathe::city::ground
