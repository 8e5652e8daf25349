#include <doctest/doctest.h>

#include "app/frame_clock.hpp"
#include "game/match.hpp"
#include "support/near.hpp"
#include "view/camera.hpp"

using namespace swathe;
using namespace swathe::test;

TEST_CASE(
    "at any speed from a quarter to eight times, a second holds that many ticks and a stall brings no "
    "burst") {
    for (const double speed : {0.25, 0.5, 1.0, 1.25, 8.0}) {
        for (const int rate : {30, 60, 144}) {
            app::FrameClock clock;
            int ticks = 0;
            for (int frame = 0; frame < 4 * rate; ++frame) ticks += clock.advance(1.0 / rate, speed);
            CHECK(std::abs(ticks - 4.0 * speed * ticks_per_second) <= 1.0);
            CHECK(clock.advance(5.0, speed) <= std::min(speed, 2.0) * app::FrameClock::most_ticks);
            CHECK(clock.advance(1.0 / 60.0, speed) <= std::ceil(speed));
        }
    }
}

TEST_CASE("at 144 frames a second a running player's camera advances evenly, in slow play too") {
    for (const double speed : {1.0, 0.5}) {
        Match match({.horde = 0});
        view::Camera camera;
        app::FrameClock clock;
        const auto next_frame = [&] {
            for (int due = clock.advance(1.0 / 144.0, speed); due > 0; --due) {
                match.tick({.move = {0.0f, 1.0f}});
                camera.follow(match.game);
            }
            return camera.lens(match.game, {0.0f, 0.0f}, clock.lag()).eye.position.z;
        };
        while (match.game.ticks() < 15) next_frame();
        const float stride =
            match.game.setup().tuning.movement.run_speed * static_cast<float>(speed) / 144.0f;
        for (float last = next_frame(); match.game.ticks() < 30;) {
            const float now = next_frame();
            REQUIRE(std::exchange(last, now) - now == Near{stride, 0.01f * stride});
        }
    }
}

TEST_CASE("at 144 frames a second, the moment shown advances evenly") {
    app::FrameClock clock;
    int ticks = 0;
    for (int frame = 1; frame <= 1440; ++frame) {
        ticks += clock.advance(1.0 / 144.0);
        REQUIRE(std::abs(ticks - static_cast<double>(clock.lag()) + 1.0 - frame * 60.0 / 144.0) < 1e-4);
    }
}
