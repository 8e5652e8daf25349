#include <doctest/doctest.h>

#include "game/match.hpp"
#include "support/near.hpp"
#include "view/requested.hpp"

using namespace swathe;
using test::bursts_of;
using test::count_of;
using test::lights_of;
using test::Near;
using Shape = view::Particle::Shape;

namespace {

struct Gunner : test::Match {
    view::Effects effects;

    Gunner() : Match({.horde = 0}) { play("0.6 raygun"); }

    void watch(std::string_view lines) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i) {
            tick(script.at(i));
            effects.follow(game, game.player().eye(), {0.2f, -0.2f, -0.8f});
        }
    }
    [[nodiscard]] std::vector<view::Light> lights(std::size_t slots = 3) const {
        return lights_of(effects, game.player().eye(), static_cast<float>(game.clock()), slots);
    }
};

game::Events massacre(int deaths, float thrown) {
    game::Events events;
    if (thrown > 0.0f) events.emplace_back(game::Blasted{{}, {0.0f, 0.3f, -20.0f}, 8.0f, 0.8f});
    for (int death = 0; death < deaths; ++death) {
        const glm::vec3 place{0.01f * static_cast<float>(death), 0.0f, -10.0f};
        events.emplace_back(game::EnemyHit{place, up, false, true});
        events.emplace_back(game::EnemyKilled{
            .position = place, .blow = up, .scale = 1.0f, .by_player = true, .thrown = thrown});
    }
    return events;
}

}  // namespace

TEST_CASE_FIXTURE(Gunner, "sparks, embers and smoke come from where the beam lands, while it is on") {
    watch("0.5 fire pitch=-20");
    const Ray beam = game.arsenal().ray_gun().beam();
    for (const Shape shape : {Shape::streak, Shape::cinder, Shape::smoke})
        CHECK(count_of(effects, shape) > 5);
    for (const view::Burst& burst : bursts_of(effects)) {
        CHECK(glm::distance(burst.like.position, beam.at(beam.length)) < 0.5f);
        CHECK(burst.like.floor == Near{game.player().position().y, 0.01f});
    }
    const std::uint64_t asked = effects.bursts()->next();
    watch("0.5");
    CHECK(effects.bursts()->next() == asked);
    CHECK(lights().empty());
}

TEST_CASE_FIXTURE(Gunner, "the beam lights its whole length, and the place where it lands") {
    watch("0.1 fire pitch=-10");
    const Ray beam = game.arsenal().ray_gun().beam();
    const glm::vec3 end = beam.at(beam.length);
    CHECK(std::ranges::any_of(lights(), [&](const view::Light& light) {
        return glm::distance(light.position, beam.origin) < 3.0f &&
               glm::distance(light.position + light.span, end) < 0.01f;
    }));
    CHECK(std::ranges::any_of(
        lights(), [&](const view::Light& light) { return glm::distance(light.position, end) < 1.0f; }));
}

TEST_CASE_FIXTURE(Gunner, "a beam into the sky lands nowhere") {
    watch("0.3 fire pitch=80");
    CHECK(bursts_of(effects).empty());
    CHECK(lights().size() == 1);
}

TEST_CASE_FIXTURE(Gunner,
                  "a charge draws motes into the muzzle and brightens, and let go early it spills them") {
    watch("0.3 alt");
    const float early = lights().at(0).colour.b;
    watch("0.5 alt");
    CHECK(lights().at(0).colour.b > 3.0f * early);
    for (const view::Burst& burst : bursts_of(effects)) {
        CHECK(burst.pattern == view::Burst::Pattern::inward);
        CHECK(burst.like.space == view::Particle::Space::held);
    }
    watch("0.5");
    CHECK(count_of(effects, Shape::smoke) > 0);
    CHECK(lights().empty());
}

TEST_CASE("a blast raises dust only if it reaches the floor") {
    for (const int pitch : {-10, 80}) {
        Gunner gunner;
        gunner.watch("1.1 alt pitch=" + std::to_string(pitch) + "\n0.02");
        CHECK(count_of(gunner.effects, Shape::streak) > 5000);
        CHECK((count_of(gunner.effects, Shape::dust) > 0) == (pitch < 0));
    }
}

TEST_CASE("a thousand deaths in a tick ask for no more than two hundred do, from all over the crowd") {
    view::Effects two_hundred;
    view::Effects thousand;
    two_hundred.show(massacre(200, 0.0f), {});
    thousand.show(massacre(1000, 0.0f), {});
    CHECK(bursts_of(thousand).size() == bursts_of(two_hundred).size());
    CHECK(count_of(thousand, Shape::flash) == view::Effects::most_of_a_kind);
    CHECK(bursts_of(thousand).back().like.position.x > 9.0f);
}

TEST_CASE("a blast's light keeps its slot through a massacre that is nearer") {
    view::Effects effects;
    effects.show(massacre(200, 20.0f), {});
    effects.show(massacre(200, 0.0f), {.now = 0.3f});
    CHECK(lights_of(effects, {}, 0.3f, 1).at(0).position.z < -15.0f);
}

TEST_CASE("of lights that are alike, those near and ahead win, and each is gone at the end of its life") {
    view::Flares flares;
    for (const float z : {-30.0f, 6.0f, -8.0f, -4.0f, -50.0f})
        flares.add({.position = {0.0f, 0.0f, z}, .colour = glm::vec3(1.0f)}, 0.0f, 1.0f);
    std::array<view::Light, 2> chosen;
    flares.choose({}, {}, 0.5f, chosen);
    CHECK(chosen[0].position.z == -4.0f);
    CHECK(chosen[1].position.z == -8.0f);
    flares.choose({}, {}, 1.0f, chosen);
    CHECK((chosen[0].colour == glm::vec3(0.0f)));
}
