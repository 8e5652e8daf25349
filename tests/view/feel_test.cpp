#include <doctest/doctest.h>

#include "support/near.hpp"
#include "view/watched.hpp"

using namespace swathe;
using forge::HandMotion;
using test::Near;
using test::Watched;

TEST_CASE("recoil peaks within 40 ms and then settles") {
    Watched watched;
    watched.watch("1\n0.0167 fire");
    float peak = 0.0f;
    float when = 0.0f;
    for (int quarter = 0; quarter < 80; ++quarter) {
        if (quarter > 0 && quarter % 4 == 0) watched.watch("0.0167");
        const float back = watched.hands.pose(1.0f - 0.25f * static_cast<float>(quarter % 4))
                               .joints.front()
                               .apply(forge::rifle().grip)
                               .z -
                           forge::rifle().grip.z;
        if (back > peak) when = 0.25f * tick_seconds * static_cast<float>(quarter);
        peak = std::max(peak, back);
    }
    CHECK(peak > 0.015f);
    CHECK(when < 0.04f);
    CHECK(glm::distance(watched.hands.pose(0.0f).joints.front().apply(forge::rifle().grip),
                        forge::rifle().grip) < 0.002f);
}

TEST_CASE("the hands play the reload from start to end while the rifle reloads") {
    Watched watched;
    watched.watch("0.1 fire\n0.1\n0.6 reload");
    CHECK(watched.hands.pose(0.0f).playing.motion == HandMotion::reload);
    CHECK(watched.hands.pose(0.0f).playing.seconds == Near{0.6f, 0.02f});
    watched.watch("0.7");
    CHECK(watched.hands.pose(0.0f).playing.motion == HandMotion::idle);
}

TEST_CASE("the camera dips on landing and comes back, and a sprint widens its view") {
    Watched watched;
    watched.watch("0.1 jump\n1");
    CHECK(watched.lens().height < 1.55f);
    watched.watch("0.9 forward sprint");
    CHECK(watched.lens().height == Near{1.6f, 0.002f});
    CHECK(watched.lens().field_of_view > 79.0f);
}

TEST_CASE("the camera eases down into a slide over a quarter of a second, and never snaps") {
    Watched watched;
    watched.watch("0.2 forward");
    float height = watched.lens().height;
    for (int tick = 1; tick <= 15; ++tick) {
        watched.watch("0.0167 forward crouch");
        REQUIRE(height - watched.lens().height < 0.08f);
        height = watched.lens().height;
        if (tick == 7) CHECK(height == Near{1.28f, 0.05f});
    }
    CHECK(height == Near{0.89f, 0.01f});
    CHECK(watched.hands.pose(0.0f).playing.motion == HandMotion::slide);
}

TEST_CASE("the camera rolls into a strafe, and only forward speed stretches its view") {
    Watched watched;
    watched.watch("0.7 left");
    CHECK(watched.lens().roll == Near{2.0f, 0.1f});
    CHECK(watched.lens().field_of_view == 75.0f);
    watched.watch("0.8 right");
    CHECK(watched.lens().roll == Near{-2.0f, 0.1f});
    watched.watch("0.17 dash");
    CHECK(watched.lens().field_of_view > 83.0f);
}

TEST_CASE(
    "on a wall the camera tilts 12 degrees away from it and shifts off it, and the arm on that side reaches "
    "out") {
    Watched watched({.start = glm::vec3(-2.5f, 6.0f, 38.0f),
                     .stage = std::make_shared<level::Stage>(level::make_course())});
    watched.watch("0.9 forward");
    REQUIRE(watched.game.player().motion().mode == movement::Mode::wall_run);
    CHECK(watched.lens().roll == Near{-12.0f, 0.1f});
    CHECK(watched.lens().eye.position.x - watched.game.player().position().x == Near{0.18f, 0.01f});
    CHECK(watched.hands.pose(0.0f).playing.motion == HandMotion::wall_run_left);
}

TEST_CASE("frames between ticks move the camera evenly") {
    Watched watched;
    watched.watch("0.5 forward");
    const float tick_end = watched.lens().eye.position.z;
    watched.watch("0.0167 forward");
    CHECK(watched.lens(1.0f).eye.position.z == Near{tick_end, 1e-5f});
    CHECK(watched.lens(0.25f).eye.position.z == Near{tick_end - 0.75f * 10.0f * tick_seconds, 1e-4f});
}
