#include <doctest/doctest.h>

#include "app/frame_clock.hpp"
#include "app/vr/body.hpp"
#include "app/vr/controllers.hpp"
#include "app/vr/haptics.hpp"
#include "app/vr/labels.hpp"
#include "app/vr/pointer.hpp"
#include "app/vr/vignette.hpp"
#include "support/near.hpp"

using namespace swathe;
using game::Control;
using test::Near;

namespace {

// A person who stands at ease with Touch controllers, and all that reads them.
struct InAHeadset {
    InAHeadset() {
        readings.head = {{0.0f, 1.75f, 0.0f}};
        put(left, {{-0.2f, 1.2f, -0.3f}});
        put(right, {{0.2f, 1.2f, -0.3f}});
        left.profile = right.profile = xr::Profile::touch;
        frame();
        pointer.hang(body.newest().head);
        static_cast<void>(command());
    }

    static void put(xr::Controller& hand, const Transform& pose) { hand.grip = hand.aim = pose; }
    view::MenuInput frame(bool playing = true, float seconds = 1.0f / 90.0f) {
        readings.time += static_cast<double>(seconds);
        body.read(readings);
        controllers.read(readings, playing);
        if (playing) controllers.turn(seconds);
        return pointer.read(readings, playing, seconds);
    }
    game::Command command() {
        game::Command command = controllers.take_command(game::WeaponKind::rifle);
        command.tracking = body.sample(1.0f);
        return command;
    }
    game::Command next() {
        frame();
        return command();
    }

    view::Headgear settings;
    xr::Readings readings;
    xr::Controller &left = readings.controllers[0], &right = readings.controllers[1];
    app::Body body{settings};
    app::Controllers controllers{settings};
    app::Pointer pointer{settings};
};

}  // namespace

TEST_CASE_FIXTURE(InAHeadset, "an even stroke reaches the ticks evenly, at any headset's rate") {
    for (const float rate : {45.0f, 72.0f, 90.0f, 120.0f, 144.0f}) {
        CAPTURE(rate);
        app::FrameClock clock;
        std::vector<float> places;
        for (int count = 0; count < 30; ++count) {
            right.grip->position.x += 3.0f / rate;
            frame(true, 1.0f / rate);
            for (int due = clock.advance(1.0 / double{rate}); due > 0; --due)
                places.push_back(body.sample(clock.share_of_frame(due - 1)).blade.pose.position.x);
        }
        REQUIRE(places.size() > 10);
        for (std::size_t tick = 1; tick < places.size(); ++tick)
            CHECK((places[tick] - places[tick - 1]) / tick_seconds == Near{3.0f, 0.01f});
    }
}

TEST_CASE_FIXTURE(InAHeadset, "a standing player has the real floor, until their height is given") {
    CHECK(body.newest().head.position.y == Near{1.75f, 1e-4f});
    settings.eye_height = *body.eye_height();
    CHECK(next().tracking->head.position.y == Near{1.6f, 1e-4f});
    readings.head->position.y -= 0.5f;
    CHECK(next().tracking->head.position.y == Near{1.1f, 1e-4f});
}

TEST_CASE_FIXTURE(InAHeadset,
                  "a seated player, or one with no floor, is raised to standing height with their hands") {
    readings.head->position.y = 1.15f;
    SUBCASE("seated") {
        settings.seated = true;
    }
    SUBCASE("too low to be standing") {
        frame();
        body.recentre();
    }
    SUBCASE("no floor") {
        readings.has_a_floor = false;
        frame();
        body.recentre();
    }
    const game::Tracking seen = *next().tracking;
    CHECK(seen.head.position.y == Near{1.6f, 1e-4f});
    CHECK(seen.blade.pose.position.y == Near{1.65f, 1e-4f});
}

TEST_CASE_FIXTURE(
    InAHeadset,
    "recentring turns the room about the head until it faces forward, and never tilts the floor") {
    readings.head = {{2.0f, 1.75f, -1.0f}, look_rotation(120.0f, -30.0f, 15.0f)};
    frame();
    SUBCASE("from the menu") {
        body.recentre();
    }
    SUBCASE("by the runtime") {
        readings.recentred = true;
    }
    const game::Tracking seen = *next().tracking;
    CHECK(glm::distance(seen.head.position, readings.head->position) == Near{0.0f, 1e-4f});
    CHECK(yaw_of(seen.head.forward()) == Near{0.0f, 0.01f});
    CHECK(pitch_of(seen.head.forward()) == Near{-30.0f, 0.01f});
    CHECK(seen.resumed);  // so that the blade's jump is no stroke
}

TEST_CASE_FIXTURE(InAHeadset, "a lost hand stays beside the head, and a lost head where it was") {
    right.grip.reset();
    readings.head->position.x += 1.0f;
    const game::Tracking seen = *next().tracking;
    CHECK(!seen.blade.tracked);
    CHECK(seen.gun.tracked);
    CHECK(seen.blade.pose.position.x == Near{1.2f, 1e-4f});
    readings.head.reset();
    CHECK(next().tracking->head.position == seen.head.position);
    CHECK(body.seconds_without_a_head() > 0.0);
}

TEST_CASE_FIXTURE(InAHeadset, "either hand can hold the blade, and the other's trigger fires") {
    left.trigger = 1.0f;
    CHECK(next().held.has(Control::fire));
    CHECK(next().tracking->blade.pose.position.x > 0.0f);
    settings.main_hand = view::Side::left;
    const game::Command swapped = next();
    CHECK(!swapped.held.has(Control::fire));
    CHECK(swapped.held.has(Control::blade));
    CHECK(swapped.tracking->left_handed);
    CHECK(swapped.tracking->blade.pose.position.x < 0.0f);
    CHECK(app::prompts_for(xr::Profile::index, settings).label(view::Action::fire) == "RIGHT TRIGGER");
}

TEST_CASE_FIXTURE(InAHeadset, "a snap turn comes once for each push, and a smooth one at its speed") {
    for (const float tilt : {0.9f, 1.0f, 0.6f, 0.9f, 0.0f, 0.9f}) {
        right.stick.x = tilt;
        frame();
    }
    CHECK(command().yaw == -90.0f);
    settings.turning = view::Headgear::Turning::smooth;
    right.stick.x = -1.0f;
    for (int count = 0; count < 45; ++count) frame();
    CHECK(command().yaw == Near{-30.0f, 0.01f});
}

TEST_CASE_FIXTURE(InAHeadset,
                  "the stick walks the way that the head faces, or else the way that its hand points") {
    left.stick = {0.0f, 1.0f};
    left.aim->rotation = look_rotation(90.0f);
    CHECK(next().move == glm::vec2(0.0f, 1.0f));
    CHECK(next().held.has(Control::sprint));
    settings.steering = view::Headgear::Steering::hand;
    CHECK(next().move.x == Near{-1.0f, 1e-4f});
    left.stick = {0.1f, 0.1f};
    CHECK(next().move == glm::vec2(0.0f));
    right.profile = xr::Profile::simple;
    right.trigger = 1.0f;
    CHECK(next().move.y == 1.0f);
    CHECK(!next().held.has(Control::blade));
}

TEST_CASE_FIXTURE(InAHeadset,
                  "a tap between ticks counts, and the trigger that closed a menu does not fire") {
    readings.buttons.jump = readings.buttons.swap = true;
    frame();
    readings.buttons = {};
    const game::Command tapped = next();
    CHECK(tapped.held.has(Control::jump));
    CHECK(tapped.held.has(Control::raygun));
    CHECK(next().held.bits() == 0);

    left.trigger = 1.0f;
    frame(false);
    CHECK(!next().held.has(Control::fire));
    left.trigger = 0.0f;
    frame();
    left.trigger = 1.0f;
    CHECK(next().held.has(Control::fire));
}

TEST_CASE_FIXTURE(InAHeadset,
                  "the pointer lands on the panel where the hand aims, and only a fresh pull clicks") {
    const view::DrawList list;
    const glm::vec3 target = pointer.panel(list, 0.0f, {}).pose.apply({0.6f, 0.3375f, 0.0f});
    const Ray way = ray_between(right.aim->position, target);
    right.aim->rotation = look_rotation(yaw_of(way.direction), pitch_of(way.direction));
    right.trigger = 1.0f;
    frame();
    const view::MenuInput held = frame(false);
    CHECK(glm::distance(held.pointer, glm::vec2(0.5f, -0.5f)) < 1e-3f);
    CHECK(pointer.ray({})->length == Near{way.length, 1e-3f});
    CHECK(!held.clicked);
    right.trigger = 0.0f;
    CHECK(!frame(false).pointer_moved);
    right.trigger = 1.0f;
    CHECK(frame(false).clicked);
    CHECK(frame(false).dragging);

    left.trigger = 1.0f;
    CHECK(!frame(false).clicked);
    CHECK(pointer.hand() == 0);
}

TEST_CASE_FIXTURE(InAHeadset,
                  "the panel stays put for a glance, and comes round for a head that has turned away") {
    const view::DrawList list;
    const auto bearing_after = [&](float yaw) {
        for (int count = 0; count < 200; ++count)
            pointer.keep_up_with({{0.0f, 1.75f, 0.0f}, look_rotation(yaw)}, 0.01f);
        return yaw_of(pointer.panel(list, 0.0f, {}).pose.position);
    };
    CHECK(bearing_after(45.0f) == Near{0.0f, 0.01f});
    CHECK(bearing_after(130.0f) == Near{130.0f, 3.0f});
}

TEST_CASE("each hand feels its own weapon, and both feel a blow") {
    const auto felt = [](const game::Event& event) {
        app::Haptics haptics;
        haptics.feel(event, {});
        const app::Haptics::Strengths now = haptics.advance(1.0f);
        const app::Haptics::Strengths later = haptics.advance(1.0f);
        CHECK(later.blade + later.gun == 0.0f);
        return std::pair{now.blade > 0.0f, now.gun > 0.0f};
    };
    CHECK(felt(game::Shot{}) == std::pair{false, true});
    CHECK(felt(game::EnemySliced{}) == std::pair{true, false});
    CHECK(felt(game::EnemySliced{.weapon = game::WeaponKind::raygun}) == std::pair{false, true});
    CHECK(felt(game::Parried{}) == std::pair{true, false});
    CHECK(felt(game::HoldChanged{.blade_hand = false, .holding = true}) == std::pair{false, true});
    CHECK(felt(game::PlayerHurt{}) == std::pair{true, true});
}

TEST_CASE("the vignette closes quickly at speed or in a turn, and opens slowly at rest") {
    for (const auto& [speed, turning] : {std::pair{15.0f, 0.0f}, {0.0f, -120.0f}}) {
        app::Vignette vignette;
        vignette.follow(speed, turning, 0.2f);
        CHECK(vignette.closed() > 0.9f);
        vignette.follow(0.0f, 0.0f, 0.2f);
        CHECK(vignette.closed() > 0.4f);
        vignette.follow(0.0f, 0.0f, 2.0f);
        CHECK(vignette.closed() < 0.01f);
    }
}

TEST_CASE_FIXTURE(InAHeadset,
                  "a wand's pad turns when clicked at its rim, jumps in its middle, and ignores a touch") {
    right.profile = xr::Profile::vive;
    right.stick = {0.65f, 0.0f};
    CHECK(next().yaw == 0.0f);
    readings.buttons.jump = true;
    const game::Command rim = next();
    CHECK(rim.yaw == -45.0f);
    CHECK(!rim.held.has(Control::jump));
    readings.buttons.jump = false;
    right.stick = {0.1f, -0.3f};
    frame();
    readings.buttons.jump = true;
    const game::Command middle = next();
    CHECK(middle.yaw == -45.0f);
    CHECK(middle.held.has(Control::jump));
}
