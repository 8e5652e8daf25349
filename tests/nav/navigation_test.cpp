#include <doctest/doctest.h>

#include "walking.hpp"

using namespace swathe;
using namespace swathe::test;

TEST_CASE("a route goes round a box, and neither into it nor onto its roof") {
    const nav::Navigation navigation = build(Shapes().floor(30.0f).box({-5, 0, -5}, {5, 10, 5}));
    const float round_the_corners = 10.0f + 2.0f * std::hypot(10.0f, 5.0f);
    CHECK(length_of(route(navigation, {-15, 0, 0}, {15, 0, 0})) == Near{round_the_corners + 1.0f, 1.0f});
    CHECK(route(navigation, {-15, 0, 0}, {0, 10, 0}).empty());
    CHECK(route(navigation, {-15, 0, 0}, {0, 0, 0}).empty());
    CHECK(route(navigation, {-15, 0, 0}, {90, 0, 0}).empty());

    crowd::Flow flow;
    flow.reset(navigation.field);
    flow.complete(navigation.field, {-15, 0, 0});
    CHECK(flow.arrows()[navigation.field.under({15, 0, 0})].reaches());
    CHECK_FALSE(flow.arrows()[navigation.field.under({0, 0, 0})].leads());
    CHECK_FALSE(flow.is_home(navigation.field, navigation.field.under({0, 10, 0})));
}

TEST_CASE("a random destination is within its radius, however tiny, and neither in a box nor on its roof") {
    const nav::Navigation navigation = build(Shapes().floor(30.0f).box({-5, 0, -5}, {5, 10, 5}));
    const glm::vec3 from{-6, 0, 1};
    Random random(1, "destinations");
    for (const float radius : {0.0f, 1e-4f, 0.1f, 3.0f, 20.0f, 1e4f}) {
        float furthest = 0.0f;
        for (int trial = 0; trial < 100; ++trial) {
            const glm::vec3 to = navigation.random_destination(from, radius, random).value();
            REQUIRE(to.y == Near{0.0f, 0.01f});
            REQUIRE(std::max(std::abs(to.x), std::abs(to.z)) > 5.3f);
            REQUIRE_FALSE(route(navigation, from, to).empty());
            furthest = std::max(furthest, glm::length(horizontal(to - from)));
        }
        CHECK(furthest <= radius);
        if (radius < 30.0f) CHECK(furthest >= 0.8f * radius);
    }
    CHECK_FALSE(navigation.random_destination({90, 0, 0}, 5.0f, random));
}

TEST_CASE("a seed gives the same random destination with any compiler") {
    Random random(1, "destinations");
    const glm::vec3 to = build(Shapes().floor(30.0f)).random_destination({0, 0, 0}, 20.0f, random).value();
    CHECK(glm::distance(to, {-0.517f, 0.0f, 4.985f}) < 0.01f);
}

TEST_CASE("a 45-degree ramp joins two floors, and a 60-degree one does not") {
    const auto terrace = [](float run) {
        return Shapes().floor(20.0f).slope({-run, 0}, {0, 4}, 2.0f).box({0, 0, -10}, {20, 4, 10});
    };
    CHECK(length_of(route(build(terrace(4.0f)), {-10, 0, 0}, {10, 4, 0})) ==
          Near{16.0f + std::sqrt(32.0f), 0.4f});
    CHECK(route(build(terrace(2.3f)), {-10, 0, 0}, {10, 4, 0}).empty());
}

TEST_CASE("the walk field lies on a slope, not on the voxels' stairs") {
    const nav::Navigation navigation = build(Shapes().slope({-20, -7}, {20, 13}, 10.0f));
    for (int step = -50; step < 50; ++step) {
        const float x = 0.37f * static_cast<float>(step);
        const crowd::Cell& cell = navigation.field[navigation.field.under({x, 50, 1.1f})];
        CHECK(navigation.field.height_at(cell, x, 1.1f) == Near{3.0f + 0.5f * x, 0.005f});
    }
}

TEST_CASE("there is floor under a high deck but none under a low one") {
    const nav::Navigation navigation =
        build(Shapes().floor(20.0f).box({-10, 3, -4}, {-2, 3.3f, 4}).box({2, 1, -4}, {10, 1.3f, 4}));
    CHECK(navigation.field[navigation.field.under({-6, 0, 0})].height == Near{0.0f, 0.001f});
    CHECK(navigation.field[navigation.field.under({-6, 5, 0})].height == Near{3.3f, 0.001f});
    CHECK(navigation.field.under({6, 0, 0}) == crowd::no_cell);
}

TEST_CASE("tiles leave no seam: every inner cell of a wide floor is open") {
    const nav::Navigation navigation = build(Shapes().floor(25.0f));
    const std::span<const crowd::Cell> cells = navigation.field.cells();
    CHECK(cells.size() == 100 * 100);
    CHECK(std::ranges::count_if(cells, &crowd::Cell::open) == 98 * 98);
    CHECK(length_of(route(navigation, {-20, 0, -3}, {20, 0, -3})) == Near{40.0f, 0.5f});
}
