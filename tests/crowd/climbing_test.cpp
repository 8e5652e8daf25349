#include <doctest/doctest.h>

#include "crowd/yard.hpp"
#include "support/near.hpp"
#include "support/overlap.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

// A cliff that faces west, at x = 0.
Floors cliff(float height) {
    return [height](float x, float) { return std::vector{x > 0.0f ? height : 0.0f}; };
}

// 6 m square, with 3 m of room under it and nothing to hold it up.
std::vector<float> floating_deck(float x, float z) {
    return std::max(std::abs(x), std::abs(z)) < 3.0f ? std::vector{0.0f, 7.0f} : std::vector{0.0f};
}

// Steps until an agent is at the quarry's level and in reach of it, or the time is up.
float seconds_to_reach(Yard& yard, int most_seconds) {
    const auto arrived = [&](glm::vec3 feet) { return glm::distance(feet, yard.quarry.position) < 1.8f; };
    int ticks = 0;
    for (; ticks < most_seconds * ticks_per_second && std::ranges::none_of(yard.positions(), arrived);
         ++ticks)
        yard.tick();
    return static_cast<float>(ticks) * tick_seconds;
}

std::vector<glm::vec3> climbers(const Yard& yard) {
    std::vector<glm::vec3> feet;
    for (std::size_t row = 0; row < yard.crowd.agents().count; ++row) {
        if (yard.crowd.agents().climbs(row)) feet.push_back(yard.crowd.agents().position(row));
    }
    return feet;
}

}  // namespace

TEST_CASE("a lone agent claws its way up a wall of any height") {
    for (const float height : {1.0f, 4.0f, 30.0f}) {
        Yard yard(2, cliff(height), {4, height, 0}, 1);
        yard.add({-6, 0, 5});
        CHECK(seconds_to_reach(yard, 60) == Near{height / crowd::CrowdTuning{}.claw_speed + 2.0f, 1.0f});
    }
}

TEST_CASE("a crowd heaps up against a wall, spills over it, and comes down when the quarry leaves") {
    constexpr float height = 8.0f;
    Yard yard(4, cliff(height), {16, height, 0}, 900);
    yard.add_block({-30, 0, -15}, 28, 900);
    float furthest_in = -1e9f;
    for (int tick = 0; tick < 12 * ticks_per_second; ++tick) {
        yard.tick();
        for (const glm::vec3 feet : yard.positions())
            furthest_in = std::max(furthest_in, feet.y < height - 0.2f ? feet.x : -1e9f);
    }
    CHECK(furthest_in < 0.0f);
    const std::vector<glm::vec3> all = yard.positions();
    const std::vector<glm::vec3> heap = climbers(yard);
    CHECK(heap.size() > 120);
    CHECK(std::ranges::count_if(all, [](glm::vec3 feet) { return feet.x > 0.0f; }) > 40);
    CHECK(overlapping_share(all, crowd::CrowdTuning{}.radius) < 0.02f);
    // It slopes, and whoever is away from the wall has someone underfoot.
    CHECK(std::ranges::any_of(heap, [](glm::vec3 feet) { return feet.x < -3.0f && feet.y > 1.0f; }));
    CHECK(std::ranges::none_of(heap, [](glm::vec3 feet) { return feet.y > height + 3.5f + 1.4f * feet.x; }));
    CHECK(std::ranges::all_of(heap, [&](glm::vec3 feet) {
        return feet.x > -0.7f || std::ranges::any_of(all, [&](glm::vec3 other) {
                   return other.y < feet.y + 0.5f && other.y > feet.y - 2.5f && other != feet &&
                          glm::length(horizontal(other - feet)) < 1.2f;
               });
    }));

    yard.quarry.position = {-25, 0, 0};
    yard.run(8);
    CHECK(climbers(yard).empty());
    CHECK(std::ranges::all_of(yard.positions(),
                              [](glm::vec3 feet) { return feet.y == 0.0f || feet.x > -2.0f; }));
    CHECK(overlapping_share(yard.positions(), crowd::CrowdTuning{}.radius) < 0.02f);
}

TEST_CASE("a crowd gets up a wall sooner than one agent does") {
    Yard yard(4, cliff(12.0f), {3, 12, 0}, 600);
    yard.add_block({-25, 0, -12}, 24, 600);
    CHECK(seconds_to_reach(yard, 30) < 0.8f * 12.0f / crowd::CrowdTuning{}.claw_speed);
}

TEST_CASE("nobody climbs where there is a way to walk, however long") {
    const auto with_stairs = [](float x, float z) {
        return std::vector{x > 0.0f ? 3.0f : z > 28.0f ? std::max(3.0f + 0.5f * x, 0.0f) : 0.0f};
    };
    Yard yard(4, with_stairs, {2, 3, -28}, 50);
    yard.add_block({-10, 0, -30}, 7, 50);
    std::size_t climbing = 0;
    for (int tick = 0; tick < 35 * ticks_per_second; ++tick) {
        yard.tick();
        climbing += climbers(yard).size();
    }
    CHECK(climbing == 0);
    CHECK(std::ranges::all_of(yard.positions(), [](glm::vec3 feet) { return feet.y == 3.0f; }));
}

TEST_CASE("a heap that stands free rises beside a floating deck, and never into it") {
    Yard yard(4, floating_deck, {1, 7, 0}, 200);
    yard.add_block({5, 0, -7}, 14, 200);
    int inside = 0;
    for (int tick = 0; tick < 15 * ticks_per_second; ++tick) {
        yard.tick();
        for (const glm::vec3 feet : yard.positions())
            inside += floating_deck(feet.x, feet.z).size() == 2 && feet.y > 1.7f && feet.y < 6.8f;
    }
    CHECK(inside == 0);
    CHECK(std::ranges::count_if(yard.positions(), [](glm::vec3 feet) { return feet.y == 7.0f; }) > 10);
}

TEST_CASE("a heap rises to a quarry that hangs in the air, but not to one that jumps") {
    Yard yard(2, level_ground, {0, 0, 0}, 120);
    yard.add_block({2, 0, -5}, 11, 120);
    for (int jump = 0; jump < 10; ++jump) {
        yard.quarry.position.y = jump % 2 == 0 ? 2.0f : 0.0f;
        yard.run(1);
        CHECK(climbers(yard).empty());
    }
    yard.quarry.position.y = 8.0f;
    CHECK(seconds_to_reach(yard, 30) < 15.0f);
}

TEST_CASE("agents drop from the edge of a deck, or off a cliff of any height") {
    Yard deck(2, floating_deck, {10, 0, 0}, 1);
    deck.add({-2, 7, 0});
    CHECK(seconds_to_reach(deck, 10) < 3.0f);
    Yard crag(2, cliff(40.0f), {-10, 0, 0}, 1);
    crag.add({5, 40, 0});
    CHECK(seconds_to_reach(crag, 10) < 5.0f);
}

TEST_CASE("home is the ground and not a roof, whether the quarry is on the ground or on the roof") {
    const auto two_boxes = [](float x, float z) {
        return std::vector{std::abs(z) < 3.0f && std::abs(std::abs(x) - 8.0f) < 3.0f ? 4.0f : 0.0f};
    };
    for (const glm::vec3 goal : {glm::vec3(0.0f), glm::vec3(8, 4, 0)}) {
        const Yard yard(2, two_boxes, goal, 1);
        CHECK(yard.flow.is_home(yard.field, yard.field.under({0, 0, 12})));
        CHECK_FALSE(yard.flow.is_home(yard.field, yard.field.under({-8, 4, 0})));
    }
}
