#include "support/property.hpp"

#include "core/random.hpp"
#include "movement/playground.hpp"
#include "movement/rampage.hpp"

namespace swathe::movement {

TEST_CASE("random controls at up to 100 m/s in a cluttered room never end inside anything") {
    test::check_property(60, [] {
        Random random(test::any_seed(), "clutter");
        test::Shapes room;
        room.box({-12.0f, 0.0f, -12.0f}, {12.0f, 12.0f, 12.0f});
        for (int i = 0; i < 25; ++i) {
            const glm::vec3 place =
                look_direction(random.between(0.0f, 360.0f)) * random.between(5.0f, 11.0f) + up;
            room.triangles.push_back(
                {place + random.in_ball() * 4.0f, place + random.in_ball() * 4.0f, place});
        }
        Playground player(room);
        player.tuning.sprint_speed = player.tuning.speed_limit = 100.0f;
        player.tuning.ground_accel = player.tuning.air_accel = 2000.0f;
        MoveCommand command;
        for (int tick = 0; tick < 600; ++tick) {
            if (tick % 15 == 0) command = {look_direction(random.between(0.0f, 360.0f)), random.chance(0.5f)};
            command.jump = random.chance(0.03f);
            player.tick(command);
            RC_ASSERT(player.least_gap() > -2.0f * contact_slop);
            RC_ASSERT(
                Bounds({-12.0f, -0.01f, -12.0f}, {12.0f, 12.0f, 12.0f}).contains(player.state.position));
        }
    });
}

TEST_CASE("random controls in random levels are never inside geometry, never NaN and never over 50 m/s") {
    std::map<Mode, int> ticks_by_mode;
    test::check_property(100, [&] {
        const Rampage outcome = rampage(test::any_seed(), 1500);
        RC_ASSERT(outcome.fault == "");
        for (const auto& [mode, ticks] : outcome.ticks_by_mode) ticks_by_mode[mode] += ticks;
    });
    CHECK(ticks_by_mode.size() >= 9);
    for (const auto& [mode, ticks] : ticks_by_mode) CHECK(ticks > 200);
}

}  // namespace swathe::movement
