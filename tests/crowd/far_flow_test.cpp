#include <doctest/doctest.h>

#include "crowd/yard.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

constexpr int wide = 16;  // tiles, 256 m

// Blocks of 30 m with flat roofs, between streets of 10 m that are askew to the cells.
std::vector<float> askew_streets(float x, float z) {
    const auto in_a_block = [](float along) { return std::abs(std::remainder(along, 40.0f)) > 5.0f; };
    return {in_a_block(0.92f * x + 0.39f * z) && in_a_block(0.92f * z - 0.39f * x) ? 12.0f : 0.0f};
}

void scatter_on_the_ground(Yard& yard) {
    while (yard.crowd.size() < yard.crowd.capacity()) {
        const crowd::Cell& cell = yard.field[yard.random.below(yard.field.cells().size())];
        if (cell.height == 0.0f && cell.open() && yard.flow.is_home(yard.field, cell.neighbours[0]))
            yard.add(yard.field.centre(cell));
    }
}

float furthest_from_the_quarry(const Yard& yard) {
    float furthest = 0.0f;
    for (const glm::vec3 feet : yard.positions())
        furthest = std::max(furthest, glm::distance(feet, yard.quarry.position));
    return furthest;
}

}  // namespace

TEST_CASE("far off on a large field, arrows point at the goal and not along the blocks") {
    const Yard yard(wide, level_ground, {4, 0, 4}, 1);
    REQUIRE(yard.field.cells().size() > crowd::Flow::most_marched);
    for (int bearing = 0; bearing < 360; bearing += 7) {
        const glm::vec3 away = look_direction(static_cast<float>(bearing));
        const crowd::CellId cell = yard.field.under(yard.quarry.position + away * 110.0f);
        const crowd::Arrow arrow = yard.flow.arrows()[cell];
        CHECK(std::abs(wrap_degrees(yaw_of({arrow.x, 0, arrow.z}) - yaw_of(-away))) < 10.0f);
        CHECK(yard.flow.way_from(yard.field, cell).metres() == Near{110.0f, 9.0f});
    }
}

TEST_CASE("an agent far off on a large field turns within a second of the goal's move") {
    Yard yard(wide, level_ground, {-100, 0, -100}, 1);
    const crowd::AgentId agent = yard.add({0, 0, 100});
    yard.quarry.position = {120, 0, 60};
    yard.run(1);
    const glm::vec3 heading = yard.crowd.agents().heading(yard.crowd.row_of(agent));
    CHECK(glm::dot(heading, glm::normalize(yard.quarry.position - yard.position(agent))) > 0.85f);
}

TEST_CASE("all of a crowd finds a goal that has run through the streets, the same on any number of threads") {
    const auto chase = [](int threads) {
        Yard yard(wide, askew_streets, {-92, 0, -39}, 200, threads);
        scatter_on_the_ground(yard);
        for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
            yard.quarry.position += glm::vec3(0.92f, 0.0f, 0.39f) * (13.0f * tick_seconds);
            yard.tick();
        }
        yard.run(40);
        CHECK(furthest_from_the_quarry(yard) < 20.0f);
        return yard.positions();
    };
    CHECK(chase(1) == chase(3));
}

TEST_CASE("a wall that is too far from the goal for the fine flow is climbed all the same") {
    const auto plateau = [](float x, float) { return std::vector{x > -100.0f ? 5.0f : 0.0f}; };
    Yard yard(wide, plateau, {-120, 0, 0}, 20);
    yard.add_block({-115, 0, 30}, 5, 20);
    yard.quarry.position = {40, 5, 0};
    yard.run(20);
    for (const glm::vec3 feet : yard.positions()) CHECK(feet.x > -95.0f);
}

TEST_CASE("on a large field, the far side of a river that has no bridge is no home") {
    const auto river = [](float x, float) {
        return std::abs(x + 60.0f) < 3.0f ? std::vector<float>{} : std::vector{0.0f};
    };
    Yard yard(wide, river, {100, 0, 0}, 1);
    const crowd::CellId west = yard.field.under({-120, 0, 120});
    const crowd::CellId east = yard.field.under({-50, 0, -120});
    CHECK(yard.flow.is_home(yard.field, east));
    CHECK_FALSE(yard.flow.is_home(yard.field, west));
    yard.quarry.position = {-100, 0, -100};
    yard.run(3);
    CHECK(yard.flow.is_home(yard.field, west));
    CHECK_FALSE(yard.flow.is_home(yard.field, east));
}
