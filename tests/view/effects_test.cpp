#include "view/effects.hpp"

#include <doctest/doctest.h>

#include "physics/world.hpp"
#include "view/requested.hpp"

using namespace swathe;
using test::bursts_of;
using test::count_of;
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

}  // namespace

TEST_CASE("a cut throws sparks and light, and no explosion") {
    view::Effects effects;
    effects.show(sliced_deaths(1), {});
    CHECK(count_of(effects, Shape::streak) > 30);
    CHECK(count_of(effects, Shape::flash) + count_of(effects, Shape::glow) +
              count_of(effects, Shape::smoke) ==
          0);
    CHECK(test::lights_of(effects, {}, 0.0f).size() == 1);
}

TEST_CASE("twenty cuts at once throw far fewer than twenty times the sparks") {
    view::Effects one;
    view::Effects twenty;
    one.show(sliced_deaths(1), {});
    twenty.show(sliced_deaths(20), {});
    CHECK(count_of(twenty, Shape::streak) > 3 * count_of(one, Shape::streak));
    CHECK(count_of(twenty, Shape::streak) < 10 * count_of(one, Shape::streak));
}

TEST_CASE("a husk that is shot dead explodes only if it does not fall in one piece") {
    const game::Events death{game::EnemyKilled{.blow = up, .scale = 1.0f, .by_player = true, .id = 7}};
    for (const std::uint32_t fallen : {7U, 8U}) {
        view::Effects effects;
        effects.show(death, {}, {&fallen, 1});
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
        for (const view::Burst& mark : bursts_of(effects))
            CHECK(std::abs(mark.like.position.z + distance) < 0.05f);
    }
}

TEST_CASE("a tracer leaves the muzzle and ends where the bullet stopped") {
    view::Effects effects;
    const glm::vec3 muzzle{0.3f, 1.4f, -1.0f};
    effects.show(game::Events{game::Shot{{0, 1.6f, 0}, {5, 2, -30}, 89}}, {.now = 2.0f, .muzzle = muzzle});
    REQUIRE(bursts_of(effects).size() == 1);
    const view::Particle tracer = bursts_of(effects).front().like;
    CHECK(tracer.born == 2.0f);
    CHECK((tracer.position == muzzle));
    CHECK(glm::distance(tracer.position + tracer.velocity * tracer.life, {5, 2, -30}) < 1e-3f);
}

TEST_CASE("a harder landing raises more dust, and a step down raises none") {
    const auto dust_at = [](float speed) {
        view::Effects effects;
        effects.show(game::Events{game::Landed{{}, speed}}, {});
        return count_of(effects, Shape::dust);
    };
    CHECK(dust_at(2.0f) == 0.0f);
    CHECK(dust_at(7.0f) > 0.0f);
    CHECK(dust_at(18.0f) > dust_at(7.0f));
}

TEST_CASE("speed lines come by the world's time, so slow motion makes no more of them") {
    const auto lines_in = [](int ticks) {
        view::Effects effects;
        for (int tick = 0; tick < ticks; ++tick) {
            effects.show({}, {.seconds = 1.0f / static_cast<float>(ticks)});
            effects.show_speed({}, {0.0f, 0.0f, -30.0f}, false);
        }
        return count_of(effects, Shape::streak);
    };
    CHECK(lines_in(60) > 100.0f);
    CHECK(std::abs(lines_in(300) - lines_in(60)) < 1.0f);
}
