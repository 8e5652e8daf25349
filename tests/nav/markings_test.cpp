#include <doctest/doctest.h>

#include "walking.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

// A yard with these on it, sealed.
nav::Navigation with_buildings(const Shapes& buildings) {
    Shapes all = buildings;
    return build(all.floor(20.0f), 2, {.sealed = nav::TriangleList(buildings.triangles)});
}

bool has_floor_at(const nav::Navigation& navigation, glm::vec3 point) {
    const crowd::CellId cell = navigation.field.under(point);
    const bool in_field = cell != crowd::no_cell && std::abs(navigation.field[cell].height - point.y) < 0.2f;
    const std::optional<nav::Footing> footing = navigation.footing_near(point);
    CHECK(in_field == (footing && glm::distance(footing->point, point) < 0.2f));
    return in_field;
}

// Walls from well below the ground to well above it, from each point to the next.
Shapes fence_along(const std::vector<glm::vec3>& points) {
    Shapes fence;
    for (std::size_t i = 1; i < points.size(); ++i)
        fence.quad(points[i - 1] - up * 9.0f, points[i] - up * 9.0f, points[i] + up * 9.0f,
                   points[i - 1] + up * 9.0f);
    return fence;
}

}  // namespace

TEST_CASE("a sealed box has floor on its roof and none inside, as one that is not sealed has") {
    const Shapes box = Shapes().box({-5.3f, -1, -5.3f}, {5.3f, 10, 5.3f});
    const nav::Navigation sealed = with_buildings(box);
    CHECK(has_floor_at(sealed, {0, 10, 0}));
    CHECK(has_floor_at(sealed, {7, 0, 0}));
    CHECK(std::ranges::none_of(sealed.field.cells(), [&](const crowd::Cell& cell) {
        return Bounds{{-5.3f, -2, -5.3f}, {5.3f, 9.5f, 5.3f}}.contains(sealed.field.centre(cell));
    }));
    CHECK_FALSE(has_floor_at(sealed, {0, 0, 0}));
    CHECK(has_floor_at(build(Shapes(box).floor(20.0f)), {0, 0, 0}));
}

TEST_CASE("a roof seals what is under it, however steep, and though nothing closes the building below") {
    for (const float ridge : {4.0f, 6.0f, 30.0f}) {
        const nav::Navigation navigation =
            with_buildings(Shapes().slope({-5, 4}, {0, ridge}, 5.0f).slope({0, ridge}, {5, 4}, 5.0f));
        CHECK_FALSE(has_floor_at(navigation, {2, 0, 0}));
        CHECK(has_floor_at(navigation, {7, 0, 0}));
    }
}

TEST_CASE("a passage through a sealed building has floor, and the storeys over it have none") {
    const nav::Navigation navigation = with_buildings(Shapes()
                                                          .box({-5, -1, -20}, {5, 12, -0.7f})
                                                          .box({-5, -1, 0.7f}, {5, 12, 20})
                                                          .box({-5, 3, -0.7f}, {5, 12, 0.7f}));
    CHECK(length_of(route(navigation, {-9, 0, 0}, {9, 0, 0})) == Near{18.0f, 0.1f});
    CHECK(arrow_between(navigation, {-9, 0, 0}, {9, 0, 0}).reaches());
    const crowd::WalkField::Column column = navigation.field.column_at({0, 0, 0});
    CHECK(column.end - column.begin == 2);
}

TEST_CASE("a part that stands on another's roof does not open the one below") {
    const nav::Navigation navigation =
        with_buildings(Shapes().box({-8, -1, -8}, {8, 6, 8}).box({-4, 6, -4}, {4, 546, 4}));
    CHECK_FALSE(has_floor_at(navigation, {0, 0, 0}));
    CHECK_FALSE(has_floor_at(navigation, {0, 6, 0}));
    CHECK(has_floor_at(navigation, {6, 6, 0}));
    CHECK(has_floor_at(navigation, {0, 546, 0}));
}

TEST_CASE("there is no floor outside a fence, unless it is open or the start is not within it") {
    const std::vector<glm::vec3> arrowhead{
        {-25, 0, -21}, {27, 0, 1}, {-25, 0, 23}, {-9, 0, 1}, {-25, 0, -21}};
    const auto fenced = [](const std::vector<glm::vec3>& points, glm::vec3 start) {
        return build(Shapes().floor(41.0f), 2, {.fence{fence_along(points).triangles, start}});
    };
    const nav::Navigation closed = fenced(arrowhead, up);
    CHECK(has_floor_at(closed, {20, 0, 1}));
    CHECK_FALSE(has_floor_at(closed, {-20, 0, 1}));
    CHECK_FALSE(has_floor_at(closed, {20, 0, 15}));
    const float area = static_cast<float>(closed.field.cells().size()) * square(crowd::cell_size);
    CHECK(area == Near{0.5f * 44.0f * 36.0f, 8.0f});

    CHECK(has_floor_at(fenced({arrowhead.begin(), arrowhead.end() - 1}, up), {20, 0, 15}));
    CHECK(has_floor_at(fenced(arrowhead, {35, 1, 0}), {20, 0, 15}));
}
