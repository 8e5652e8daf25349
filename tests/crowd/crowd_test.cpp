#include <doctest/doctest.h>
#include <hwy/targets.h>

#include <set>

#include "core/geometry.hpp"
#include "crowd/yard.hpp"
#include "support/near.hpp"
#include "support/overlap.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

constexpr float radius = crowd::CrowdTuning{}.radius;

// A wall 2 m thick across x = 0, with a door 2 m wide.
std::vector<float> wall_with_door(float x, float z) {
    return std::abs(x) < 1.0f && std::abs(z) > 1.0f ? std::vector<float>{} : std::vector{0.0f};
}
float distance_to_wall(glm::vec3 point) {
    return glm::length(glm::max(glm::vec2(std::abs(point.x) - 1.0f, 1.0f - std::abs(point.z)), 0.0f));
}

float mean_speed(const Yard& yard) {
    const crowd::Agents& agents = yard.crowd.agents();
    float moved = 0.0f;
    for (std::size_t row = 0; row < agents.count; ++row)
        moved += glm::distance(agents.position(row), agents.last_position(row));
    return moved / static_cast<float>(agents.count) / tick_seconds;
}

std::uint64_t hash_of_a_chase(int threads) {
    Yard yard(6, wall_with_door, {-20, 0, 5}, 5000, threads);
    yard.add_block({2, 0, -45}, 45, 4133);  // enough that every pass is shared out
    for (int tick = 0; tick < 90; ++tick) {
        yard.quarry.position.z += 0.1f;
        yard.quarry.velocity.z = 6.0f;
        if (tick % 3 == 0) yard.crowd.remove(static_cast<crowd::AgentId>(tick));
        yard.crowd.knock(4000, {1, 0, 1});
        yard.tick();
    }
    yard.quarry.position = {10, 6, 0};  // a heap forms
    yard.run(3);
    Hasher hasher;
    for (const glm::vec3 feet : yard.positions()) hasher.add(feet);
    return hasher.value();
}

}  // namespace

TEST_CASE("a lone agent runs at its own speed and stops just short of the quarry") {
    Yard yard(4, level_ground, {0, 0, 0}, 1);
    const crowd::AgentId id = yard.crowd.spawn(yard.field, {25, 0, 0}, {-1, 0, 0}, {.speed = 7.0f}).value();
    yard.run(1);
    const float before = yard.position(id).x;
    yard.run(1);
    CHECK(before - yard.position(id).x == Near{7.0f, 0.05f});
    yard.run(3);
    CHECK(glm::length(yard.position(id)) == Near{yard.quarry.stand_off, 0.05f});
}

TEST_CASE("500 agents get through a 2 m door, and none is ever inside the wall") {
    Yard yard(8, wall_with_door, {-55, 0, 0}, 500);
    yard.add_block({3, 0, -12}, 20, 500);
    float nearest = 1e9f;
    const auto through = [](glm::vec3 feet) { return feet.x < -1.0f; };
    for (int tick = 0; tick < 130 * ticks_per_second && !std::ranges::all_of(yard.positions(), through);
         ++tick) {
        yard.tick();
        for (const glm::vec3 feet : yard.positions()) nearest = std::min(nearest, distance_to_wall(feet));
    }
    CHECK(nearest > 0.7f * radius);  // so far from the quarry they glide, which cuts the corner a little
    CHECK(std::ranges::all_of(yard.positions(), through));
}

TEST_CASE("a pack fills in round the quarry, hardly overlaps, and comes to rest") {
    Yard yard(6, level_ground, {0, 0, 0}, 1500);
    yard.add_block({2, 0, -20}, 40, 1500);
    yard.run(40);
    const std::vector<glm::vec3> feet = yard.positions();
    CHECK(overlapping_share(feet, radius) < 0.02f);
    CHECK(std::ranges::count_if(feet, [](glm::vec3 point) { return glm::length(point) < 10.0f; }) > 300);
    CHECK(std::ranges::none_of(feet, [](glm::vec3 point) { return glm::length(point) < 0.7f; }));
    CHECK(mean_speed(yard) < 0.05f);
}

TEST_CASE("50 agents at exactly one point are apart within two seconds") {
    Yard yard(2, level_ground, {15, 0, 15}, 50);
    for (int i = 0; i < 50; ++i) REQUIRE(yard.crowd.spawn(yard.field, {0, 0, 0}, {1, 0, 0}, {}));
    yard.run(2);
    CHECK(overlapping_share(yard.positions(), radius) == 0.0f);
    CHECK(std::ranges::all_of(yard.positions(), [](glm::vec3 feet) { return glm::length(feet) < 8.0f; }));
}

TEST_CASE("an agent that stands idle by a wall does not block another") {
    Yard yard(
        2, [](float, float z) { return std::abs(z) < 1.0f ? std::vector{0.0f} : std::vector<float>{}; },
        {-10, 0, 0}, 2);
    REQUIRE(yard.crowd.spawn(yard.field, {0, 0, 0.55f}, {-1, 0, 0}, {}));
    const crowd::AgentId runner = yard.add({10, 0, 0.3f});
    yard.run(6);
    CHECK(yard.position(runner).x < -8.0f);
}

TEST_CASE("eight agents on a circle swap sides without deadlock") {
    // A crowd has one quarry, so each agent is steered from outside, and the crowd keeps them apart.
    Yard yard(2, level_ground, {15, 0, 15}, 8);
    const auto start_of = [](crowd::AgentId id) {
        return look_direction(45.0f * static_cast<float>(id)) * 5.0f;
    };
    for (crowd::AgentId id = 0; id < 8; ++id)
        REQUIRE(yard.crowd.spawn(yard.field, start_of(id), -start_of(id), {}) == id);
    float overlap = 0.0f;
    for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
        for (crowd::AgentId id = 0; id < 8; ++id)
            yard.crowd.knock(id, move_toward({}, -start_of(id) - yard.position(id), 0.35f));
        yard.tick();
        overlap = std::max(overlap, overlapping_share(yard.positions(), radius));
    }
    CHECK(overlap == 0.0f);
    for (crowd::AgentId id = 0; id < 8; ++id) CHECK(glm::distance(yard.position(id), -start_of(id)) < 0.5f);
}

TEST_CASE("an agent that is lifted or blown away comes down on the field and takes up the chase") {
    Yard yard(2, level_ground, {0, 0, 0}, 2);
    const crowd::AgentId lifted = yard.add({8, 0, 0});
    const crowd::AgentId blown = yard.add({-14, 0, 0});
    REQUIRE(yard.crowd.place(yard.field, lifted, {8, 20, 0}, {1, 0, 0}));
    CHECK_FALSE(yard.crowd.place(yard.field, blown, {-40, 0, 0}, {1, 0, 0}));
    yard.crowd.knock(blown, {-200, 0, 0});
    yard.run(6);
    for (const glm::vec3 feet : yard.positions()) CHECK(glm::length(feet) < 1.5f);
}

TEST_CASE("a far agent, which steers less often, moves as evenly and as fast as a near one") {
    Yard yard(14, level_ground, {-100, 0, 0}, 1);
    const crowd::AgentId id = yard.crowd.spawn(yard.field, {20, 0, 0}, {-1, 0, 0}, {.speed = 7.0f}).value();
    yard.run(1);
    const crowd::Agents& agents = yard.crowd.agents();
    while (yard.position(id).x > -90.0f) {
        const glm::vec3 before = yard.position(id);
        const float travel = agents.travel[0];
        yard.tick();
        REQUIRE(agents.last_position(0) == before);
        REQUIRE(glm::distance(before, yard.position(id)) == Near{7.0f * tick_seconds, 0.001f});
        REQUIRE(agents.travel[0] - travel == Near{7.0f * tick_seconds, 0.001f});
    }
}

TEST_CASE("a pack too wide to steer all at full rate hardly overlaps, and comes to rest") {
    Yard yard(6, level_ground, {0, 0, 0}, 3000, 1, {.full_rate_range = 4.0f});
    yard.add_block({-45, 0, -45}, 40, 1500);
    yard.add_block({5, 0, 5}, 40, 1500);
    float overlap = 0.0f;
    for (int second = 0; second < 40; ++second) {
        yard.run(1);
        overlap = std::max(overlap, overlapping_share(yard.positions(), radius));
    }
    CHECK(overlap < 0.02f);
    CHECK(mean_speed(yard) < 0.05f);
}

TEST_CASE("an agent drops from a ledge under gravity") {
    Yard yard(2, [](float x, float) { return std::vector{x > 4.0f ? 4.0f : 0.0f}; }, {-10, 0, 0}, 1);
    const crowd::AgentId id = yard.add({10, 4, 0});
    int ticks_in_the_air = 0;
    for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
        yard.tick();
        if (yard.position(id).y > 0.0f && yard.position(id).y < 4.0f) ++ticks_in_the_air;
    }
    CHECK(static_cast<float>(ticks_in_the_air) * tick_seconds == Near{std::sqrt(2.0f * 4.0f / 19.6f), 0.04f});
    CHECK(glm::distance(yard.position(id), yard.quarry.position) < 1.5f);
}

TEST_CASE("agents wait at the edge of a pit that is full") {
    const auto pit = [](float x, float z) {
        return std::vector{std::max(std::abs(x), std::abs(z)) < 4.0f ? 0.0f : 4.0f};
    };
    Yard yard(4, pit, {0, 0, 0}, 600);
    yard.add_block({5, 4, -12}, 24, 600);
    yard.run(15);
    const auto in_the_pit =
        std::ranges::count_if(yard.positions(), [](glm::vec3 feet) { return feet.y == 0.0f; });
    CHECK(in_the_pit > 60);
    CHECK(in_the_pit < 150);
    CHECK(overlapping_share(yard.positions(), radius) < 0.02f);
}

TEST_CASE("an agent walks under a bridge without touching the one who stands on it") {
    Yard yard(
        2, [](float x, float) { return std::abs(x) < 2.0f ? std::vector{0.0f, 4.0f} : std::vector{0.0f}; },
        {-10, 0, 0.25f}, 2);
    const crowd::AgentId above = yard.crowd.spawn(yard.field, {0, 4, 0.25f}, {1, 0, 0}, {}).value();
    const crowd::AgentId below =
        yard.crowd.spawn(yard.field, {10, 0, 0.25f}, {-1, 0, 0}, {.speed = 7.0f}).value();
    const glm::vec3 perch = yard.position(above);
    yard.run(4);
    CHECK(yard.position(above) == perch);
    CHECK(glm::distance(yard.position(below), yard.quarry.position) < 1.5f);
}

TEST_CASE("no knock, however hard, throws an agent through a wall") {
    Yard yard(2, wall_with_door, {10, 0, 10}, 1);
    const crowd::AgentId id = yard.add({5, 0, 10});
    yard.crowd.knock(id, {-300, 0, 0});
    yard.tick();
    yard.tick();
    CHECK(yard.position(id).x == Near{1.0f + radius, 0.02f});
}

TEST_CASE("a full pool refuses, and takes again as soon as one is removed") {
    Yard yard(2, level_ground, {0, 0, 0}, 3);
    yard.add_block({5, 0, 5}, 3, 3);
    CHECK_FALSE(yard.crowd.spawn(yard.field, {9, 0, 9}, up, {}));
    const glm::vec3 third = yard.position(2);
    yard.crowd.remove(1);
    CHECK(yard.add({-9, 0, 9}) == 1);
    CHECK(yard.position(1).x == Near{-9.0f, 0.01f});
    CHECK(yard.position(2) == third);
    CHECK(yard.crowd.size() == 3);
}

TEST_CASE("the grid finds exactly the agents that a scan of all would") {
    Yard yard(8, wall_with_door, {-9, 0, 0}, 3000);
    yard.add_block({2, 0, -25}, 50, 2500);
    yard.run(1);
    yard.crowd.knock(40, {0, 0, 150});
    for (int tick = 0; tick < 3; ++tick) yard.tick();
    yard.crowd.remove(17);
    yard.add({-20, 0, 20});
    const crowd::Agents& agents = yard.crowd.agents();
    std::size_t found_in_all = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const glm::vec3 from = horizontal(yard.random.in_ball()) * 50.0f;
        const glm::vec3 to = trial % 3 == 0 ? from : horizontal(yard.random.in_ball()) * 50.0f;
        const float reach = yard.random.between(0.2f, 6.0f);
        std::multiset<std::size_t> expected;
        std::multiset<std::size_t> found;
        for (std::size_t row = 0; row < agents.count; ++row) {
            const glm::vec3 feet = agents.position(row);
            if (agents.id[row] != crowd::no_agent &&
                length_squared(closest_on_segment(feet, from, to) - feet) <= square(reach))
                expected.insert(row);
        }
        yard.crowd.for_each_near(from, to, reach, [&](std::size_t row) { found.insert(row); });
        REQUIRE((found == expected));
        found_in_all += found.size();
    }
    CHECK(found_in_all > 1000);
}

TEST_CASE("a chase ends in the same bits with any number of threads and on every instruction set") {
    const std::uint64_t expected = hash_of_a_chase(1);
    CHECK(hash_of_a_chase(2) == expected);
    CHECK(hash_of_a_chase(5) == expected);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        CHECK_MESSAGE(hash_of_a_chase(1) == expected, std::string(hwy::TargetName(target)));
    }
    hwy::SetSupportedTargetsForTest(0);
}
