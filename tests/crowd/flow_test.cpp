#include <doctest/doctest.h>

#include "crowd/yard.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

crowd::Arrow arrow_at(const Yard& yard, glm::vec3 point) {
    return yard.flow.arrows()[yard.field.under(point)];
}

// Degrees between the arrow at a point and the straight line to a goal.
float miss(const Yard& yard, glm::vec3 point, glm::vec3 goal) {
    const crowd::Arrow arrow = arrow_at(yard, point);
    return std::abs(wrap_degrees(yaw_of({arrow.x, 0, arrow.z}) - yaw_of(goal - point)));
}

}  // namespace

TEST_CASE("on open ground, arrows point at the goal from every side, not along the grid") {
    const glm::vec3 goal{0.25f, 0.0f, 0.25f};
    const Yard yard(4, level_ground, goal, 1);
    for (int bearing = 0; bearing < 360; bearing += 7) {
        const glm::vec3 point = goal + look_direction(static_cast<float>(bearing)) * 20.0f;
        CHECK(miss(yard, point, goal) < 5.0f);
        CHECK(arrow_at(yard, point).metres() == Near{20.0f, 1.2f});
    }
}

TEST_CASE("near the goal, arrows follow it within a quarter of a second, however large the field") {
    Yard yard(12, level_ground, {-10, 0, 0}, 1);
    for (int delay = 0; delay < 8; ++delay) {
        yard.quarry.position.x = -yard.quarry.position.x;
        for (int tick = 0; tick < 15; ++tick) yard.tick();
        CHECK(miss(yard, {0, 0, 12}, yard.quarry.position) < 8.0f);
        for (int tick = 0; tick < delay; ++tick) yard.tick();
    }
}

TEST_CASE("far arrows catch up with a goal that has moved") {
    Yard yard(12, level_ground, {-80, 0, 0}, 1);
    yard.quarry.position = {80, 0, 0};
    yard.run(6);
    CHECK(miss(yard, {-80, 0, 80}, yard.quarry.position) < 5.0f);
}

TEST_CASE("arrows lead to the ground under a goal in the air") {
    const Yard yard(2, level_ground, {5, 30, 5}, 1);
    CHECK(miss(yard, {-10, 0, 3}, {5, 0, 5}) < 5.0f);
}

TEST_CASE("a roof can reach the ground by dropping, but the ground cannot reach the roof") {
    Yard yard(2, [](float x, float) { return std::vector{x > 4.0f ? 4.0f : 0.0f}; }, {-5, 0, 0}, 1);
    CHECK(arrow_at(yard, {10, 4, 0}).reaches());
    yard.quarry.position = {10, 4, 0};
    yard.run(1);
    CHECK(arrow_at(yard, {8, 4, 5}).reaches());
    CHECK_FALSE(arrow_at(yard, {-5, 0, 0}).reaches());
}

TEST_CASE("the gap between two corners that nearly touch is no way through") {
    for (const float gap : {0.0f, 0.5f}) {
        const auto corners = [gap](float x, float z) {
            const bool solid = (x < 0.0f && x > -2.0f && z < 0.0f) || (x > gap && x < 2.0f && z > 0.5f);
            return solid ? std::vector<float>{} : std::vector{0.0f};
        };
        CHECK_FALSE(arrow_at(Yard(2, corners, {-5, 0, 5}, 1), {5, 0, -5}).reaches());
    }
}

TEST_CASE("a slit narrower than an agent is no way through") {
    const auto slit = [](float x, float z) {
        return std::abs(x) < 1.0f && (z < 0.0f || z > 0.5f) ? std::vector<float>{} : std::vector{0.0f};
    };
    const Yard yard(2, slit, {-5, 0, 0}, 1);
    CHECK_FALSE(arrow_at(yard, {5, 0, 0}).reaches());
}
