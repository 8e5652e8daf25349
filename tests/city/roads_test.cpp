#include <doctest/doctest.h>

#include "ground_rig.hpp"
#include "level/level.hpp"

namespace swathe::city::ground {
namespace {

Mapper one_road(std::string_view tags) {
    Mapper mapper;
    mapper.way({{-80, 0}, {80, 0}}, tags);
    return mapper;
}

// The greatest height that a walker reaches on the way, if there is a way.
std::optional<float> top_of_route(const Rig& rig, glm::vec2 from, glm::vec2 to) {
    std::vector<std::string> warnings;
    crowd::Workers workers(2);
    const level::Level level(
        std::make_shared<level::Stage>(level::stage_from("bridge", rig.scenery, warnings)), workers);
    std::vector<glm::vec3> route;
    level.navigation()->route(geo::raised(from, rig.terrain.height(from)),
                              geo::raised(to, rig.terrain.height(to)), route);
    if (route.empty() || glm::distance(geo::flat(route.back()), to) > 1.0f) return std::nullopt;
    return std::ranges::max(route, {}, [](glm::vec3 point) { return point.y; }).y;
}

float steepest_along_x(const Rig& rig, float y, int reach) {
    float steepest = 0.0f;
    float last = rig.solid_at({0.1f - static_cast<float>(reach), y}).value_or(1e3f);
    for (int x = 1 - reach; x < reach; ++x) {
        const float next = rig.solid_at({static_cast<float>(x) + 0.1f, y}).value_or(-1e3f);
        steepest = std::max(steepest, std::abs(next - std::exchange(last, next)));
    }
    return steepest;
}

void add_bridge(Mapper& mapper, const std::string& road) {
    mapper.way({{-90, 0}, {-20, 0}}, road);
    mapper.way({{-20, 0}, {20, 0}}, road + " bridge=yes layer=1");
    mapper.way({{20, 0}, {90, 0}}, road);
}

}  // namespace

TEST_CASE("a carriageway is as wide as its tags say, in any spelling, or else as its class is") {
    const std::vector<std::pair<std::string, float>> widths{
        {"", 6.0f},           {"width=10", 10.0f},  {"width=7,5m", 7.5f},
        {"width=30'", 9.14f}, {"lanes=4", 13.0f},   {"lanes=3;2", 9.9f},
        {"width=900", 6.0f},  {"width=wide", 6.0f}, {"lanes=-2", 6.0f}};
    for (const auto& each : widths) {
        const Rig rig(one_road("highway=residential " + each.first));
        CAPTURE(each.first);
        CHECK(rig.seen_at({1.0f, 0.5f * each.second - 0.05f}).part->marks.roadway);
        CHECK(rig.seen_at({1.0f, 0.5f * each.second + 0.05f}).part->name == "kerb");
        CHECK(rig.seen_at({1.0f, 0.5f * each.second + 1.0f}).part->marks.footway);
    }
}

TEST_CASE("a way takes the surface that it is tagged with") {
    CHECK(Rig(one_road("highway=residential")).seen_at({1, 1}).finish == Finish::asphalt);
    CHECK(Rig(one_road("highway=residential surface=sett")).seen_at({1, 1}).finish == Finish::cobbles);
    CHECK(Rig(one_road("highway=footway surface=fine_gravel")).seen_at({1, 1}).finish == Finish::gravel);
}

TEST_CASE("tunnels and indoor ways are left out, and passages through buildings stay") {
    for (const char* hidden : {"tunnel=yes", "indoor=yes", "level=-1", "location=underground"}) {
        const Rig rig(one_road(std::string("highway=footway ") + hidden));
        CHECK(rig.ground.roads == 0);
        CHECK_FALSE(rig.seen_at({1.0f, 0.5f}).part->marks.footway);
    }
    CHECK(Rig(one_road("highway=footway tunnel=building_passage")).seen_at({1.0f, 0.5f}).part->marks.footway);
}

TEST_CASE("lane lines stop at a junction, and a zebra crossing is a footway") {
    Mapper mapper;
    mapper.way({{-80, 0}, {0, 0}, {40, 0}, {80, 0}}, "highway=primary");
    mapper.way({{0, -80}, {0, 0}, {0, 80}}, "highway=primary");
    mapper.way({{40, -10}, {40, 0}, {40, 10}}, "highway=footway footway=crossing");
    const Rig rig(std::move(mapper));
    const std::vector<glm::vec3> paint = rig.places_of(Finish::road_paint);
    CHECK(std::ranges::count_if(paint, [](glm::vec3 at) { return at.x < -10.0f; }) >= 20);
    CHECK(std::ranges::none_of(paint, [](glm::vec3 at) { return glm::length(at) < 5.0f; }));
    CHECK(std::ranges::count_if(paint, [](glm::vec3 at) { return std::abs(at.x - 40.0f) < 2.0f; }) >= 14);
    CHECK(rig.seen_at({41.6f, 1.0f}).part->marks.footway);
    CHECK(rig.seen_at({43.0f, 1.0f}).part->marks.roadway);
}

TEST_CASE("a road along a rough hillside is near level across and smooth along, with its lines on top") {
    const Rig rig(one_road("highway=secondary sidewalk=both"), elevation_of([](glm::vec2 at) {
                      return 400.0f + 0.4f * at.y + 0.05f * at.x + 1.5f * std::sin(at.x / 5.0f);
                  }));
    for (int x = -60; x <= 60; x += 3)
        CHECK(std::abs(rig.terrain.height({x, 4}) - rig.terrain.height({x, -4})) < 0.3f);
    CHECK(steepest_along_x(rig, 1.0f, 60) < 0.13f);
    REQUIRE_FALSE(rig.places_of(Finish::road_paint).empty());
    for (const glm::vec3 place : rig.places_of(Finish::road_paint))
        CHECK(std::abs(place.y - rig.terrain.height(geo::flat(place)) - 0.015f) < 0.008f);
}

TEST_CASE("a way that cannot be built is listed, and one that strays 20 km costs nothing") {
    const auto build = [](float reach) {
        Mapper mapper = one_road("highway=residential");
        mapper.way({{80, 0}, {reach, 0}}, "highway=residential");
        mapper.way({{5, 5}, {5, 5}}, "highway=footway");
        mapper.node({20'000, 20'000}, "natural=tree");
        return Rig(std::move(mapper));
    };
    const Rig rig = build(20'000.0f);
    CHECK(rig.ground.roads == 2);
    REQUIRE(rig.notes.skipped.size() == 1);
    CHECK(rig.notes.skipped[0].id == rig.map.ways[2].id);
    CHECK(rig.faces.size() == doctest::Approx(static_cast<double>(build(700.0f).faces.size())).epsilon(0.01));
}

TEST_CASE("a way that comes in two pieces counts once") {
    geo::Map map = one_road("highway=residential").finish();
    map.ways.push_back({map.ways[0].id, map.ways[0].tags, {{-80, 30}, {80, 30}}, {100, 101}});
    CHECK(Rig(std::move(map)).ground.roads == 1);
}

TEST_CASE("a river on a flat map is crossed by its bridge, and only so") {
    const auto walk = [](bool bridged) {
        Mapper mapper;
        mapper.area(block_of({-14, -900}, {14, 900}), "natural=water");
        for (const float x : {-60.0f, 60.0f}) mapper.way({{x, 10}, {x, 20}}, "highway=footway");
        if (bridged) add_bridge(mapper, "highway=footway");
        return top_of_route(Rig(std::move(mapper)), {-50, 20}, {50, -20});
    };
    CHECK(walk(true).value_or(-1.0f) > 0.3f);
    CHECK_FALSE(walk(false));
}

TEST_CASE("a bridge clears the road under it, and is reached by ramps that can be walked") {
    Mapper mapper;
    add_bridge(mapper, "highway=tertiary sidewalk=both");
    mapper.way({{0, -40}, {0, 40}}, "highway=secondary");
    const Rig rig(std::move(mapper));
    for (const float x : {-4.0f, 0.1f, 4.0f}) CHECK(rig.solid_at({x, 1.0f}) > 5.2f);
    CHECK(steepest_along_x(rig, 1.0f, 85) < 0.2f);
    CHECK(rig.solid_at({1.0f, 5.8f}) > rig.solid_at({1.0f, 5.0f}).value() + 0.9f);  // its parapet
    CHECK(top_of_route(rig, {-85, 0}, {85, 0}).value_or(0.0f) > 5.0f);
    CHECK(top_of_route(rig, {0, -30}, {0, 30}).value_or(9.0f) < 0.5f);
}

TEST_CASE("a bridge goes straight over a valley, on piers") {
    Mapper mapper;
    add_bridge(mapper, "highway=tertiary");
    const Rig rig(std::move(mapper),
                  elevation_of([](glm::vec2 at) { return 20.0f + std::min(std::abs(at.x), 20.0f); }));
    CHECK(rig.terrain.height({0, 0}) < 25.0f);
    CHECK(rig.solid_at({0.1f, 1.0f}) > 39.0f);
    CHECK(steepest_along_x(rig, 1.0f, 60) < 0.2f);
    CHECK(std::ranges::any_of(rig.faces, [](const SeenFace& face) {
        return face.part->name == "bridge" && face.triangle.a.y < 28.0f;
    }));
}

}  // namespace swathe::city::ground
