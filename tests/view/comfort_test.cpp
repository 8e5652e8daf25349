#include <doctest/doctest.h>

#include "view/plasma.hpp"
#include "view/signals.hpp"
#include "view/watched.hpp"

using namespace swathe;
using test::Watched;
using view::Comfort;

namespace {

// The most that each kind of disturbance reached.
struct Disturbance {
    float roll = 0.0f, kick = 0.0f, jolt = 0.0f, dip = 0.0f, shift = 0.0f, pain = 0.0f;

    void observe(const game::Game& game, const view::Lens& lens, const Comfort& comfort) {
        const game::Player& player = game.player();
        const auto note = [](float& most, float value) { most = std::max(most, std::abs(value)); };
        note(roll, lens.roll);
        if (lens.zoom == 1.0f) note(kick, lens.field_of_view - comfort.field_of_view);
        note(jolt, glm::distance(lens.eye.forward(), glm::vec3(0.0f, 0.0f, -1.0f)));
        note(dip, lens.height - player.eye_height());
        note(shift, glm::distance(lens.eye.position, player.position() + up * lens.height));
        if (player.health() > 0.5f * game.setup().tuning.player.health) note(pain, lens.pain);
    }
};

// One run, seen by a camera for each comfort: every move and weapon, and then death in a crowd.
std::vector<Disturbance> disturb(std::span<const Comfort> comforts) {
    test::Match match({.horde = 150, .kinds{game::EnemyKind::husk, game::EnemyKind::bomber}});
    const game::Script script(
        "test",
        "0.5 fire right\n0.3 alt fire\n0.1 jump forward\n0.3 forward\n0.1 jump\n0.3\n0.4 crouch\n0.3 dash "
        "forward\n"
        "0.3 raygun\n0.3 fire\n1.1 alt pitch=-50\n0.3 blade pitch=0\n0.5 fire left\n0.4 alt\n40");
    std::vector<view::Camera> cameras(comforts.size());
    std::vector<Disturbance> felt(comforts.size());
    for (int tick = 0, dead = 0; tick < script.ticks() && dead < 30; ++tick) {
        match.tick(script.at(tick));
        dead += match.game.over() ? 1 : 0;
        for (std::size_t i = 0; i < comforts.size(); ++i) {
            cameras[i].set_comfort(comforts[i]);
            cameras[i].follow(match.game);
            felt[i].observe(match.game, cameras[i].lens(match.game, {0.0f, 0.0f}, 0.0f), comforts[i]);
        }
    }
    REQUIRE(match.game.over());
    return felt;
}

// Machado, Oliveira and Fernandes (2009), at full severity. Each row gives one channel of linear light.
glm::vec3 as_seen_with(view::Palette eyes, glm::vec3 light) {
    constexpr std::array<std::array<glm::vec3, 3>, 4> rows{{
        {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
        {{{0.152f, 1.053f, -0.205f}, {0.115f, 0.786f, 0.099f}, {-0.004f, -0.048f, 1.052f}}},
        {{{0.367f, 0.861f, -0.228f}, {0.280f, 0.673f, 0.047f}, {-0.012f, 0.043f, 0.969f}}},
        {{{1.256f, -0.077f, -0.179f}, {-0.078f, 0.931f, 0.148f}, {0.005f, 0.691f, 0.304f}}},
    }};
    const auto& [r, g, b] = rows.at(static_cast<std::size_t>(eyes));
    return glm::clamp(glm::vec3(glm::dot(r, light), glm::dot(g, light), glm::dot(b, light)), 0.0f, 1.0f);
}

// CIELAB's a and b. Lightness is left out, since light and shade change it.
glm::vec2 tint_of(glm::vec3 light) {
    const float x = std::cbrt(glm::dot(light, {0.434f, 0.376f, 0.190f}));
    const float y = std::cbrt(glm::dot(light, {0.213f, 0.715f, 0.072f}));
    const float z = std::cbrt(glm::dot(light, {0.018f, 0.109f, 0.873f}));
    return {500.0f * (x - y), 200.0f * (y - z)};
}

float closest_pair(view::Palette eyes, const std::array<glm::vec3, 3>& lights) {
    float least = 1e3f;
    for (std::size_t i = 0; i < lights.size(); ++i) {
        const auto tint = [&](std::size_t index) {
            return tint_of(as_seen_with(eyes, lights[index % lights.size()]));
        };
        least = std::min(least, glm::distance(tint(i), tint(i + 1)));
    }
    return least;
}

std::array<glm::vec3, 3> on_the_hud(const view::Signals& signals) {
    const auto linear = [](glm::vec3 colour) { return glm::pow(colour, glm::vec3(2.2f)); };
    return {linear(signals.energy), linear(signals.danger), linear(signals.climbable)};
}

// The lights and the grade are those of the shaders.
std::array<glm::vec3, 3> in_the_world(const view::Signals& signals) {
    constexpr glm::vec3 yellow{0.7f, 0.44f, 0.015f};
    return {glm::vec3(0.06f, 0.66f, 1.0f - 0.6f * signals.mint),
            glm::vec3(1.0f, 0.24f + 0.52f * signals.amber, 0.03f),
            signals.climbing_paint.r > 0.0f ? signals.climbing_paint * yellow.r : yellow};
}

}  // namespace

TEST_CASE("each comfort slides down to exactly none, and leaves the others alone") {
    constexpr std::array<Comfort, 8> comforts{{{},
                                               {.roll = 0.0f},
                                               {.field_of_view = 100.0f, .field_of_view_kick = 0.0f},
                                               {.shake = 0.0f},
                                               {.bob = 0.0f},
                                               {.flashes = 0.0f},
                                               {.bob = 0.0f, .shake = 0.0f},
                                               {.roll = 0.5f}}};
    const std::vector<Disturbance> felt = disturb(comforts);
    const Disturbance& full = felt[0];
    CHECK(full.roll > 15.0f);
    CHECK(full.kick > 5.0f);
    CHECK(full.jolt > 0.005f);
    CHECK(full.dip > 0.5f);
    CHECK(full.shift > 0.01f);
    CHECK(full.pain > 0.2f);

    CHECK(felt[1].roll == 0.0f);
    CHECK(felt[1].kick == full.kick);
    CHECK(felt[2].kick == 0.0f);
    CHECK(felt[2].roll == full.roll);
    CHECK(felt[3].jolt < 1e-6f);
    CHECK(felt[3].dip == full.dip);
    CHECK(felt[4].dip == 0.0f);
    CHECK(felt[4].jolt == full.jolt);
    CHECK(felt[5].pain == 0.0f);
    CHECK(felt[6].shift == 0.0f);
    CHECK(felt[7].roll == 0.5f * full.roll);
}

TEST_CASE("with no bob a run holds the gun as standing does, and with no flashes a shot has none") {
    const auto wander = [](float bob) {
        Watched running;
        Watched standing;
        running.set_comfort({.bob = bob});
        float most = 0.0f;
        for (int tick = 0; tick < 30; ++tick) {
            running.watch(game::Command{.move = {0.6f, 0.8f}, .yaw = static_cast<float>(tick)});
            standing.watch(game::Command{});
            most = std::max(most, glm::distance(running.hands.muzzle(75.0f), standing.hands.muzzle(75.0f)));
        }
        return most;
    };
    CHECK(wander(1.0f) > 0.02f);
    CHECK(wander(0.0f) == 0.0f);

    Watched watched;
    watched.watch("0.0167 fire");
    CHECK(watched.hands.pose(0.0f).flash > 0.5f);
    watched.set_comfort({.flashes = 0.0f});
    CHECK(watched.hands.pose(0.0f).flash == 0.0f);
    CHECK(watched.hands.pose(0.0f).lamps == 1.0f);
}

TEST_CASE("at any field of view the beam leaves the muzzle on the screen, and the sword follows its cut") {
    const auto on_screen = [](glm::vec3 point, float field_of_view) {
        return glm::vec2(point) / (-point.z * std::tan(radians(0.5f * field_of_view)));
    };
    for (const float field_of_view : {50.0f, 75.0f, 110.0f}) {
        CAPTURE(field_of_view);
        Watched watched;
        watched.set_comfort({.field_of_view = field_of_view});
        watched.watch("0.5 raygun\n0.3 fire forward");
        const view::Lens lens = watched.lens();
        const auto beam = view::beam_of(watched.game, lens, watched.hands.muzzle(lens.field_of_view), 0.0f);
        const glm::vec3 muzzle = watched.hands.pose(0.0f).joints.front().apply(forge::ray_gun().muzzle);
        CHECK(glm::distance(on_screen(lens.eye.inverse().apply(beam.value().from), lens.field_of_view),
                            on_screen(muzzle, forge::held_field_of_view)) < 1e-3f);

        watched.watch("0.6 blade\n0.18 fire angle=20");
        const view::Lens now = watched.lens();
        const glm::vec3 point = now.eye.apply(watched.hands.muzzle(now.field_of_view));
        const game::Sweep sweep = watched.all<game::BladeSwept>().back().sweep;
        CHECK(glm::dot(glm::normalize(point - sweep.plane.point), sweep.to) > std::cos(radians(15.0f)));
        CHECK(glm::distance(watched.trail.ribbons(now, 0.0f).front().from.rim,
                            sweep.plane.point + sweep.to * sweep.reach) < 0.06f);
    }
}

TEST_CASE("each palette keeps energy, danger and climbable apart, for the eyes that it is named for") {
    using enum view::Palette;
    for (const view::Palette eyes : {standard, protanopia, deuteranopia, tritanopia}) {
        CAPTURE(static_cast<int>(eyes));
        CHECK(closest_pair(eyes, on_the_hud(view::signals_of(eyes))) > 35.0f);
        CHECK(closest_pair(eyes, in_the_world(view::signals_of(eyes))) > 35.0f);
    }
    CHECK(closest_pair(deuteranopia, in_the_world(view::signals_of(standard))) < 15.0f);
}
