#include "physics/world.hpp"

#include <doctest/doctest.h>

#include "core/random.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

using namespace swathe;
using test::Near;
using test::Shapes;

TEST_CASE("a ray stops at the nearest face, from either side") {
    const physics::World world(
        {Shapes().floor(20.0f).box({-1, 0, -6}, {1, 2, -4}).box({-1, 0, -12}, {1, 2, -10}).triangles});
    const auto hit = world.cast({{0, 1, 0}, {0, 0, -1}, 100.0f});
    REQUIRE(hit);
    CHECK(hit->distance == Near{4.0f, 1e-4f});
    CHECK(hit->normal.z == Near{1.0f, 1e-6f});
    CHECK(world.is_clear({0, 1, 0}, {0, 1, -3.9f}));
    CHECK(world.cast({{0, -1, 0}, up, 2.0f}).value().normal.y == -1.0f);
}

TEST_CASE("rays meet lifts exactly as they meet the same shapes fixed in place") {
    constexpr int size = 5;
    const std::vector<Triangle> pillar = Shapes().box({-2, -20, -2}, {2, 0, 2}).triangles;
    Random random(1, "test");
    physics::LiftGrid lifts(size, 4.0f);
    std::vector<Triangle> fixed;
    for (int index = 0; index < size * size; ++index) {
        const glm::ivec2 at{index % size, index / size};
        const float height = random.between(0.0f, 8.0f);
        lifts.at(at.x, at.y, 0) = {pillar, height};
        for (const Triangle& triangle : pillar)
            fixed.push_back(triangle.moved({4 * at.x - 8, height, 4 * at.y - 8}));
    }
    const physics::World moving({}, lifts);
    const physics::World still({fixed});
    for (int trial = 0; trial < 1000; ++trial) {
        const Ray ray = ray_between(random.in_ball() * 20.0f + up * 29.0f, random.in_ball() * 16.0f);
        const auto expected = still.cast(ray);
        const auto hit = moving.cast(ray);
        REQUIRE(hit.has_value() == expected.has_value());
        if (hit) REQUIRE(hit->distance == Near{expected->distance, 1e-3f});
    }
}

TEST_CASE("a fence is there for bodies but not for bullets") {
    const physics::World world({.fence = Shapes().box({-1, 0, -6}, {1, 2, -4}).triangles});
    int surfaces = 0;
    world.for_each_surface({{-2, 0, -5}, {2, 2, -3}}, [&](const movement::Surface&) { ++surfaces; });
    CHECK(surfaces > 0);
    CHECK(world.is_clear({0, 1, 0}, {0, 1, -10}));
}

TEST_CASE("the last of more than 2,097,152 triangles is as solid as the first") {
    std::vector<Triangle> triangles((std::size_t{1} << 21U) + 1, {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}});
    triangles.back() = triangles.back().moved({10, 0, 0});
    const physics::World world({std::move(triangles)});
    CHECK_FALSE(world.is_clear({10.2f, 1, 0.2f}, {10.2f, -1, 0.2f}));
    CHECK_FALSE(world.is_clear({0.2f, 1, 0.2f}, {0.2f, -1, 0.2f}));
}
