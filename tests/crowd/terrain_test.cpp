#include "crowd/terrain.hpp"

#include <doctest/doctest.h>

#include <stdexcept>

#include "crowd/crowd.hpp"

namespace swathe::crowd {
namespace {

WalkField sample_level(float side) {
    return sample_terrain({0, 0}, {side, side}, [](float, float) { return 0.0f; });
}

TEST_CASE("a sampled terrain keeps its slopes, its cliffs, its holes and its edges") {
    const WalkField field = sample_terrain({-10, -3}, {10, 3}, [](float x, float z) -> std::optional<float> {
        if (z > 2.0f) return std::nullopt;
        return x < 0.3f ? 0.75f * x - 0.25f * z : 5.0f;
    });
    CHECK(field.cells().size() == 40 * 10);
    CHECK(field.under({-5.0f, 9.0f, 2.5f}) == no_cell);

    const Cell& slope = field[field.under({-4.1f, 9.0f, 1.1f})];
    CHECK(std::abs(field.height_at(slope, -4.1f, 1.1f) - (0.75f * -4.1f - 0.25f * 1.1f)) < 0.01f);
    CHECK(slope.link(east) == Link::walk);

    const Cell& foot = field[field.under({0.25f, 9.0f, 0.25f})];
    CHECK(static_cast<float>(foot.slope_x) * Cell::slope_unit == doctest::Approx(0.75f));
    CHECK(foot.link(east) == Link::climb);
    CHECK(field[foot.neighbours[east]].link(west) == Link::drop);
}

TEST_CASE("a flow that is made with a goal leads there at once") {
    const WalkField field = sample_level(20.0f);
    const Flow flow(field, {1.0f, 0.0f, 1.0f});
    const Arrow arrow = flow.way_from(field, field.under({19.0f, 0.0f, 1.0f}));
    CHECK(arrow.reaches());
    CHECK(arrow.x < -120);
    CHECK(std::abs(arrow.metres() - 18.0f) < 1.0f);
}

TEST_CASE("the crowd refuses a terrain with no area, agents wider than a cell, and another field's flow") {
    for (const float side : {0.0f, -1.0f, 20'000.0f, std::nanf("")})
        CHECK_THROWS_AS(sample_level(side), std::invalid_argument);
    CHECK_THROWS_AS(Crowd(1, {.radius = cell_size}), std::invalid_argument);

    Workers workers(1);
    const Flow flow(sample_level(4.0f), {1.0f, 0.0f, 1.0f});
    CHECK_THROWS_AS(Crowd(1).step(sample_level(8.0f), flow, {}, 0.1f, workers), std::invalid_argument);
}

TEST_CASE("agents cannot be moved to a field with no floor") {
    Crowd crowd(1);
    REQUIRE(crowd.spawn(sample_level(4.0f), {1, 0, 1}, {1, 0, 0}, {}));
    CHECK_THROWS_AS(crowd.rebind(WalkField()), std::invalid_argument);
}

}  // namespace
}  // namespace swathe::crowd
