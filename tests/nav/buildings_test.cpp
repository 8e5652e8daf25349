#include <doctest/doctest.h>

#include "core/time.hpp"
#include "crowd/crowd.hpp"
#include "walking.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

// Takes a scene off the grid's axes and lines.
struct Placement {
    float yaw, shift;

    glm::vec3 operator()(glm::vec3 point) const {
        const glm::vec3 back = -look_direction(yaw);
        return (point.x + shift) * glm::cross(up, back) + point.y * up + (point.z + 0.7f * shift) * back;
    }
    // With a distant slab, so that the grid stays where it is.
    Shapes operator()(Shapes shapes) const {
        for (Triangle& face : shapes.triangles) face = {(*this)(face.a), (*this)(face.b), (*this)(face.c)};
        return shapes.box({-17, -1, -17}, {-16, 0, -16});
    }
};

std::vector<Placement> placements() {
    std::vector<Placement> all;
    for (const float yaw : {0.0f, 12.0f, 30.0f, 45.0f, 63.0f, 90.0f, 135.0f, 240.0f}) {
        for (const float shift : {0.0f, 0.13f, 0.31f}) all.push_back({yaw, shift});
    }
    return all;
}

Shapes wall_with_door(float width, float thickness) {
    return Shapes()
        .floor(4.0f)
        .box({0, 0, -4}, {thickness, 3, -width / 2})
        .box({0, 0, width / 2}, {thickness, 3, 4});
}

// Stairs up to a deck 3 m over the floor.
Shapes two_storeys(int steps, float tread) {
    Shapes shapes = Shapes().floor(8.0f).box({0, 2.8f, -8}, {8, 3, 8});
    for (int step = 0; step < steps; ++step) {
        const float x = -static_cast<float>(step) * tread;
        const float top = 3.0f * static_cast<float>(steps - step) / static_cast<float>(steps);
        shapes.box({x - tread, 0, -0.75f}, {x, top, 0.75f});
    }
    return shapes;
}

bool husk_arrives(const nav::Navigation& navigation, glm::vec3 from, glm::vec3 to) {
    crowd::Workers workers(1);
    crowd::Flow flow;
    flow.reset(navigation.field);
    flow.complete(navigation.field, to);
    crowd::Crowd crowd(1);
    const auto husk = crowd.spawn(navigation.field, from, {1, 0, 0}, {.speed = 5.0f});
    for (int tick = 0; husk && tick < 15 * ticks_per_second; ++tick) {
        crowd.step(navigation.field, flow, {.position = to}, tick_seconds, workers);
        if (glm::distance(crowd.agents().position(crowd.row_of(*husk)), to) < 1.5f) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("a doorway 1.2 m wide lets a walker and the horde through, however it stands to the grid") {
    for (const Placement place : placements()) {
        for (const float thickness : {0.1f, 2.0f}) {
            INFO("yaw ", place.yaw, ", shift ", place.shift, ", thickness ", thickness);
            const Shapes shapes = place(wall_with_door(1.2f, thickness));
            const nav::Navigation navigation = build(shapes);
            const Route points = route(navigation, place({-2, 0, 3}), place({3, 0, 3}));
            CHECK_FALSE(points.empty());
            CHECK_FALSE(touches(points, shapes, 0.33f));
            CHECK(husk_arrives(navigation, place({-2, 0, 3}), place({3, 0, 3})));
        }
    }
}

TEST_CASE("a wall with one side and no thickness lets nobody through") {
    const Shapes sheet = Shapes().floor(4.0f).quad({0, 0, -4}, {0, 0, 4}, {0, 3, 4}, {0, 3, -4});
    for (const Placement place : placements()) {
        INFO("yaw ", place.yaw, ", shift ", place.shift);
        const nav::Navigation navigation = build(place(sheet));
        CHECK(route(navigation, place({-2, 0, 0}), place({2, 0, 0})).empty());
        CHECK_FALSE(arrow_between(navigation, place({-2, 0, 0}), place({2, 0, 0})).reaches());
    }
}

TEST_CASE("no route goes through a gap that is narrower than a body") {
    for (const Placement place : placements())
        CHECK(route(build(place(wall_with_door(0.75f, 0.1f))), place({-2, 0, 0}), place({2, 0, 0})).empty());
}

TEST_CASE("stairs lead from under a deck to the top of it, and each end keeps its storey") {
    for (const Placement place : placements()) {
        for (const auto& [steps, tread] : {std::pair(16, 0.28f), {10, 0.3f}, {6, 0.6f}}) {
            INFO("yaw ", place.yaw, ", shift ", place.shift, ", steps ", steps);
            const nav::Navigation navigation = build(place(two_storeys(steps, tread)));
            const Route points = route(navigation, place({4, 0, 0}), place({4, 3, 0}));
            CHECK(husk_arrives(navigation, place({4, 0, 0}), place({4, 3, 0})));
            REQUIRE(length_of(points) > 14.0f);
            CHECK(points.front().y == Near{0.0f, 0.01f});
            CHECK(points.back().y == Near{3.0f, 0.01f});
        }
    }
}

TEST_CASE("steps higher than half a metre are no stairs") {
    const nav::Navigation navigation = build(two_storeys(4, 1.2f));
    CHECK(route(navigation, {4, 0, 0}, {4, 3, 0}).empty());
    CHECK_FALSE(arrow_between(navigation, {4, 0, 0}, {4, 3, 0}).reaches());
}

TEST_CASE("an end against an upstairs wall stays upstairs") {
    const nav::Navigation navigation = build(two_storeys(16, 0.28f).box({4.1f, 3, -2}, {4.4f, 6, 2}));
    const Route points = route(navigation, {2, 3, 0}, {4.05f, 3, 0});
    REQUIRE(points.size() == 2);
    CHECK(points.back().y == Near{3.0f, 0.01f});
}

TEST_CASE("the horde drops from a terrace, but not through its railing") {
    Shapes shapes = Shapes().floor(8.0f).box({0, 0, -8}, {8, 3, 8});
    CHECK(arrow_between(build(shapes), {4, 3, 0}, {-4, 0, 0}).reaches());
    shapes.box({0.0f, 3, -8}, {0.05f, 4, 8});
    CHECK_FALSE(arrow_between(build(shapes), {4, 3, 0}, {-4, 0, 0}).reaches());
}

TEST_CASE("a husk climbs a thin wall, a parapet and a tower, but gets into no closed room") {
    const auto yard = [] { return Shapes().floor(8.0f); };
    for (const Placement place : placements()) {
        INFO("yaw ", place.yaw, ", shift ", place.shift);
        const Shapes sheet = Shapes().floor(4.0f).quad({0, 0, -5}, {0, 0, 5}, {0, 3, 5}, {0, 3, -5});
        CHECK(husk_arrives(build(place(sheet)), place({-2, 0, 0}), place({3, 0, 0})));
    }
    CHECK(husk_arrives(build(yard().box({0, 0, -8}, {8, 3, 8}).box({0, 3, -8}, {0.05f, 4, 8})), {-4, 0, 0},
                       {4, 3, 0}));
    const nav::Navigation tower = build(yard().box({0.1f, 0, -3}, {6, 40, 3}));
    CHECK(arrow_between(tower, {-4, 0, 0}, {4, 40, 0}).leads());
    CHECK_FALSE(arrow_between(tower, {4, 0, 0}, {4, 40, 0}).leads());
    CHECK_FALSE(arrow_between(tower, {-4, 0, 0}, {4, 0, 0}).leads());
}

TEST_CASE("a building whose faces are all wound the wrong way is walked like any other") {
    Shapes shapes = two_storeys(16, 0.28f);
    const float length = length_of(route(build(shapes), {4, 0, 0}, {4, 3, 0}));
    for (Triangle& face : shapes.triangles) std::swap(face.b, face.c);
    const nav::Navigation navigation = build(shapes);
    CHECK(length_of(route(navigation, {4, 0, 0}, {4, 3, 0})) == Near{length, 0.8f});
    CHECK(arrow_between(navigation, {4, 0, 0}, {4, 3, 0}).reaches());
}
