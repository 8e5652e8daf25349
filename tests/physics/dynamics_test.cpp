#include "physics/dynamics.hpp"

#include <doctest/doctest.h>

#include "core/time.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

using namespace swathe;
using physics::Links;
using test::Near;

namespace {

// Cubes of 20 cm in a row along X, each hung from the last.
physics::Ragdoll chain(std::size_t length, glm::vec3 start, glm::vec3 velocity = {}) {
    physics::Ragdoll ragdoll;
    for (std::size_t i = 0; i < length; ++i) {
        physics::Part& part = ragdoll.add();
        part = {.pose = {start + glm::vec3(0.3f * static_cast<float>(i), 0, 0)},
                .velocity = velocity,
                .inertia = 0.01f,
                .inner_radius = 0.05f,
                .outer_radius = 0.18f,
                .link = {i - 1, {{0.15f, 0, 0}}, {{-0.15f, 0, 0}}, glm::vec3(-0.5f), glm::vec3(0.5f), 0.05f}};
        for (unsigned corner = 0; corner < 8; ++corner)
            part.add_corner((glm::vec3(corner & 1U, (corner >> 1U) & 1U, corner >> 2U) - 0.5f) * 0.18f);
    }
    return ragdoll;
}

physics::Touch simulate(physics::Ragdoll& ragdoll, Links links, const test::Shapes& shapes, int ticks) {
    const physics::World world({.plain = shapes.triangles});
    physics::Dynamics dynamics(10.0f);
    physics::Touch touch;
    for (int tick = 0; tick < ticks; ++tick) touch = dynamics.step(ragdoll, links, world, tick_seconds);
    return touch;
}

}  // namespace

TEST_CASE("a fast body stops at a floor with no thickness, and rests on it") {
    for (const Links links : {Links::free, Links::locked}) {
        physics::Ragdoll ragdoll = chain(3, {0, 2, 0}, {0, -50, 0});
        CHECK(simulate(ragdoll, links, test::Shapes().floor(500.0f), 600).supported);
        for (const physics::Part& part : ragdoll.parts()) {
            CHECK(part.pose.position.y == Near{0.1f, 0.01f});
            CHECK(glm::length(part.velocity) < 0.05f);
        }
    }
}

TEST_CASE("a body slides over the seams between blocks as over one floor") {
    test::Shapes blocks;
    for (int i = -1; i < 12; ++i) blocks.box({i, -3, -2}, {i + 1, 0, 2});
    physics::Ragdoll on_blocks = chain(1, {0, 0.1f, 0}, {8, 0, 0});
    on_blocks.parts()[0].inertia = 100.0f;  // so that it does not tumble
    physics::Ragdoll on_floor = on_blocks;
    simulate(on_blocks, Links::free, blocks, 120);
    simulate(on_floor, Links::free, test::Shapes().floor(50.0f), 120);
    CHECK(on_floor.centre().x > 3.0f);
    CHECK(on_blocks.centre().x == Near{on_floor.centre().x, 0.02f});
}

TEST_CASE("free links drape over a beam as far as their limits, and locked ones stay straight") {
    const test::Shapes beam = test::Shapes().box({-0.12f, -3, -2}, {0.12f, 0, 2});
    for (const Links links : {Links::free, Links::locked}) {
        physics::Ragdoll ragdoll = chain(5, {-0.6f, 0.1f, 0});
        simulate(ragdoll, links, beam, 60);
        const std::span<const physics::Part> parts = ragdoll.parts();
        CHECK(parts[2].pose.position.y == Near{0.1f, 0.02f});
        const glm::vec3 bend =
            physics::link_angles(glm::conjugate(parts[2].pose.rotation) * parts[3].pose.rotation);
        CHECK(std::abs(bend.z) == Near{links == Links::free ? 0.5f : 0.0f, 0.08f});
    }
}

TEST_CASE("link_angles has the signs that the limits use") {
    physics::Ragdoll ragdoll = chain(2, {0, 0, 0});
    physics::Part& end = ragdoll.parts()[1];
    end.link.least = {0.3f, -0.4f, 0.6f};
    end.link.most = end.link.least + 0.02f;
    simulate(ragdoll, Links::free, {}, 60);
    const glm::vec3 angles =
        physics::link_angles(glm::conjugate(ragdoll.parts()[0].pose.rotation) * end.pose.rotation);
    CHECK(glm::distance(angles, end.link.least) < 0.05f);
}
