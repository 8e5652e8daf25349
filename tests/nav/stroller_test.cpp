#include "nav/stroller.hpp"

#include <doctest/doctest.h>

#include "nav/graph.hpp"
#include "support/mallocs.hpp"
#include "walking.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

// A road 8 m wide runs along x between pavements of 3 m, with a crossing at x = 0. It is all turned by `yaw`.
struct Street {
    float yaw;
    nav::Navigation navigation;
    nav::Stroller stroller{};

    explicit Street(float degrees, int threads = 2) : yaw(degrees), navigation(lay_out(threads)) {}

    [[nodiscard]] static glm::vec3 turned(glm::vec3 point, float degrees) {
        const glm::vec3 back = -look_direction(degrees);
        return point.x * glm::cross(up, back) + point.y * up + point.z * back;
    }
    [[nodiscard]] std::vector<Triangle> turned(Shapes shapes) const {
        for (Triangle& face : shapes.triangles)
            face = {turned(face.a, yaw), turned(face.b, yaw), turned(face.c, yaw)};
        return shapes.triangles;
    }
    [[nodiscard]] nav::Navigation lay_out(int threads) const {
        Shapes solids = Shapes().slope({-48, 0}, {48, 0}, 15.0f);
        // Bollards, so that the tiles are fine ones.
        for (int step = -4; step <= 4; ++step) {
            const float x = 10.0f * static_cast<float>(step) + 5.0f;
            solids.box({x, 0, 7.6f}, {x + 0.2f, 1, 7.8f});
        }
        Shapes footways = Shapes().slope({-1.5f, 0.03f}, {1.5f, 0.03f}, 4.0f);
        for (const float z : {-7.0f, 4.0f})
            footways.quad({-48, 0.03f, z}, {-48, 0.03f, z + 3}, {48, 0.03f, z + 3}, {48, 0.03f, z});
        return build(
            {turned(solids)}, threads,
            {.footways = nav::TriangleList(turned(footways)),
             .roadways = nav::TriangleList(turned(Shapes().slope({-48, 0.02f}, {48, 0.02f}, 4.0f)))});
    }
    Route stroll(glm::vec3 from, glm::vec3 to) {
        Route corners;
        REQUIRE(stroller.find(navigation, turned(from, yaw), turned(to, yaw), corners));
        for (glm::vec3& corner : corners) corner = turned(corner, -yaw);
        CHECK(glm::distance(corners.front(), from) < 0.01f);
        CHECK(glm::distance(corners.back(), to) < 0.01f);
        return corners;
    }
};

template <class Test>
float metres_where(const Route& corners, const Test& holds) {
    constexpr int steps = 200;
    float metres = 0.0f;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        for (int step = 0; step < steps; ++step) {
            if (holds(glm::mix(corners[i - 1], corners[i], (static_cast<float>(step) + 0.5f) / steps)))
                metres += glm::distance(corners[i - 1], corners[i]) / steps;
        }
    }
    return metres;
}

// By more than a coarse voxel.
bool is_in_the_road(glm::vec3 point) {
    return std::abs(point.z) < 3.5f && std::abs(point.x) > 2.0f;
}

constexpr std::array<float, 4> street_yaws{0.0f, 7.0f, 41.0f, 118.0f};

}  // namespace

TEST_CASE("a stroll takes a crossing that is near, where the shortest way cuts across the road") {
    for (const float yaw : street_yaws) {
        CAPTURE(yaw);
        Street street(yaw);
        for (const auto& [from, to] : {std::pair(-30.0f, 25.0f), {-7.0f, -6.0f}, {6.0f, 40.0f}}) {
            const Route corners = street.stroll({from, 0, -5.5f}, {to, 0, 5.5f});
            CHECK(metres_where(corners, is_in_the_road) == 0.0f);
            CHECK(length_of(corners) < std::abs(from) + std::abs(to) + 11.0f);
        }
        CHECK(
            route(street.navigation, Street::turned({-30, 0, -5.5f}, yaw), Street::turned({25, 0, 5.5f}, yaw))
                .size() == 2);
    }
}

TEST_CASE("far from a crossing, a stroll goes squarely over the road, once") {
    for (const float yaw : street_yaws) {
        CAPTURE(yaw);
        const Route corners = Street(yaw).stroll({-45, 0, -5.5f}, {-22, 0, 5.5f});
        CHECK(metres_where(corners, is_in_the_road) == Near{7.3f, 0.5f});
    }
}

TEST_CASE("a stroll steps onto the pavement to go far, and not to go next door") {
    for (const float yaw : street_yaws) {
        CAPTURE(yaw);
        Street street(yaw);
        const auto on_the_pavement = [](glm::vec3 point) { return point.z > -7.5f && point.z < -3.5f; };
        CHECK(metres_where(street.stroll({-40, 0, -10}, {40, 0, -10}), on_the_pavement) > 65.0f);
        CHECK(metres_where(street.stroll({-40, 0, -10}, {-36, 0, -10}), on_the_pavement) == 0.0f);
    }
}

TEST_CASE("a footway on a bridge does not mark the road under it") {
    Shapes shapes = Shapes().floor(20.0f).box({-2, 4, -20}, {2, 4.3f, 20});
    const nav::Navigation navigation =
        build(shapes, 2,
              {.footways = nav::TriangleList(Shapes().slope({-2, 4.33f}, {2, 4.33f}, 20.0f).triangles),
               .roadways = nav::TriangleList(Shapes().floor(20.0f, 0.02f).triangles)});
    const nav::Graph& graph = navigation.mesh.graph();
    CHECK(graph.polygons[graph.nearest({0, 0, 0}).value().polygon].paving == nav::Paving::roadway);
    CHECK(graph.polygons[graph.nearest({0, 4.3f, 0}).value().polygon].paving == nav::Paving::footway);
}

TEST_CASE(
    "among scattered blocks, a stroll exists just where a route does, touches nothing and is not much "
    "longer") {
    Random random(2, "strolls");
    std::vector<std::string> rows(30, std::string(30, '.'));
    for (int block = 0; block < 220; ++block) rows[random.below(30)][random.below(30)] = '@';
    const Shapes shapes = walls_of(rows, 1.37f);
    const nav::Navigation navigation = build(shapes);
    const auto anywhere = [&] {
        return glm::vec3{random.between(0.0f, 41.0f), 0.0f, random.between(0.0f, 41.0f)};
    };
    nav::Stroller stroller;
    Route corners;
    float strolled = 0.0f;
    float routed = 0.0f;
    for (int trip = 0; trip < 200; ++trip) {
        const glm::vec3 from = anywhere();
        const glm::vec3 to = anywhere();
        const Route shortest = route(navigation, from, to);
        REQUIRE(stroller.find(navigation, from, to, corners) == !shortest.empty());
        if (trip % 4 == 0) REQUIRE_FALSE(touches(corners, shapes, 0.3f));
        strolled += length_of(corners);
        routed += length_of(shortest);
    }
    REQUIRE(routed > 2000.0f);
    CHECK(strolled < 1.05f * routed);
}

TEST_CASE("a stroller gives up on a hopeless detour that a route would take") {
    std::vector<std::string> rows(181, std::string(181, '.'));
    for (std::size_t z = 1; z < 180; z += 2) {
        for (std::size_t x = 1; x < 180; x += 2) rows[z][x] = '@';
        rows[z][90] = rows[z - 1][90] = '@';
    }
    const nav::Navigation navigation = build(walls_of(rows, 2.0f));
    Route corners{up};
    CHECK_FALSE(
        nav::Stroller().find(navigation, centre_of_cell(88, 0, 2.0f), centre_of_cell(92, 0, 2.0f), corners));
    CHECK(corners.empty());
    CHECK_FALSE(route(navigation, centre_of_cell(88, 0, 2.0f), centre_of_cell(92, 0, 2.0f)).empty());
}

TEST_CASE(
    "a stroll is the same with any number of threads and after any other, and a warm one allocates nothing") {
    Street alone(41.0f, 1);
    Street shared(41.0f, 3);
    shared.stroll({30, 0, 12}, {-9, 0, -9});
    CHECK((alone.stroll({-45, 0, -10}, {33, 0, 9}) == shared.stroll({-45, 0, -10}, {33, 0, 9})));

    Route corners;
    corners.reserve(100);
    const std::size_t before = mallocs();
    const bool found = alone.stroller.find(alone.navigation, {0, 0, -5}, {0, 0, 9}, corners);
    const std::size_t after = mallocs();
    CHECK(found);
    CHECK(after == before);
}
