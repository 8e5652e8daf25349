#include "view/effects.hpp"

#include <doctest/doctest.h>

#include "physics/world.hpp"

using namespace swathe;
using Shape = view::Particle::Shape;

namespace {

const Plane slanted{{0.0f, 1.2f, -2.0f}, glm::normalize(glm::vec3(1.0f, 1.0f, 0.0f))};
const glm::vec3 downstroke = glm::normalize(glm::vec3(1.0f, -1.0f, 0.0f));

game::Events sliced_deaths(int count) {
    game::Events events;
    for (int death = 0; death < count; ++death) {
        events.emplace_back(game::EnemyHit{slanted.point, downstroke, false, true});
        events.emplace_back(
            game::EnemySliced{.plane = slanted, .radius = 4.0f, .blow = downstroke, .fatal = true});
        events.emplace_back(
            game::EnemyKilled{.blow = downstroke, .scale = 1.0f, .by_player = true, .sliced = true});
    }
    return events;
}

std::ptrdiff_t count_of(const view::Effects& effects, Shape shape) {
    return std::ranges::count(effects.particles(), shape, &view::Particle::shape);
}

}  // namespace

TEST_CASE("a cut throws a fan of sparks in its own plane, the way that the edge went, and no explosion") {
    view::Effects effects;
    effects.show(sliced_deaths(1), {}, 0.0f);
    CHECK(count_of(effects, Shape::streak) > 30);
    CHECK(count_of(effects, Shape::flash) + count_of(effects, Shape::glow) +
              count_of(effects, Shape::smoke) ==
          0);
    CHECK(effects.flares().size() == 1);
    glm::vec3 drift{0.0f};
    for (const view::Particle& spark : effects.particles()) {
        CHECK(std::abs(slanted.height_of(spark.position)) < 1e-3f);
        CHECK(std::abs(glm::dot(spark.velocity, slanted.normal)) < 0.5f);
        drift += spark.velocity;
    }
    CHECK(glm::dot(glm::normalize(drift), downstroke) > 0.9f);
}

TEST_CASE("twenty cuts at once throw far fewer than twenty times the sparks") {
    view::Effects one;
    view::Effects twenty;
    one.show(sliced_deaths(1), {}, 0.0f);
    twenty.show(sliced_deaths(20), {}, 0.0f);
    CHECK(twenty.particles().size() > 3 * one.particles().size());
    CHECK(twenty.particles().size() < 10 * one.particles().size());
}

TEST_CASE("a husk that is shot dead explodes only if it does not fall in one piece") {
    const game::Events death{game::EnemyKilled{.blow = up, .scale = 1.0f, .by_player = true, .id = 7}};
    for (const std::uint32_t fallen : {7U, 8U}) {
        view::Effects effects;
        effects.show(death, {}, 0.0f, {&fallen, 1});
        CHECK(count_of(effects, Shape::flash) == (fallen == 7 ? 0 : 1));
    }
}

TEST_CASE("the blade scores a wall that is within its reach, and no other") {
    for (const float distance : {2.0f, 5.0f}) {
        const physics::World world(
            {.plain = {{{-50, -50, -distance}, {50, -50, -distance}, {0, 50, -distance}}}});
        view::Effects effects;
        effects.show_scoring({.plane = {up, up},
                              .from = look_direction(-8.0f),
                              .to = look_direction(8.0f),
                              .reach = 4.0f,
                              .swing = 1},
                             world);
        CHECK((count_of(effects, Shape::scar) > 0) == (distance < 4.0f));
        for (const view::Particle& mark : effects.particles())
            CHECK(std::abs(mark.position.z + distance) < 0.05f);
    }
}
