#include "desk.hpp"
#include "game/match.hpp"
#include "platform/sticks.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

// One of SDL's virtual joysticks.
struct VirtualPad {
    SDL_Joystick* joystick = nullptr;
    glm::vec2 motors{0.0f};  // heavy and light

    explicit VirtualPad(Uint16 vendor = 0x045e, Uint16 product = 0x02dd) {
        const auto rumble = [](void* self, Uint16 heavy, Uint16 light) {
            static_cast<VirtualPad*>(self)->motors = glm::vec2(heavy, light) / 65535.0f;
            return 0;
        };
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .vendor_id = vendor,
                                                  .product_id = product,
                                                  .name = "Test pad",
                                                  .userdata = this,
                                                  .Rumble = rumble};
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        REQUIRE(joystick != nullptr);
    }
    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(joystick);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void button(SDL_GameControllerButton which, bool down) const {
        SDL_JoystickSetVirtualButton(joystick, which, down ? 1 : 0);
    }
    void axis(int which, float value) const {
        SDL_JoystickSetVirtualAxis(joystick, which, static_cast<Sint16>(value * 32767.0f));
    }
    void stick(SDL_GameControllerAxis x, glm::vec2 tilt) const {
        axis(x, tilt.x);
        axis(x + 1, -tilt.y);
    }
    void walk(glm::vec2 tilt) const { stick(SDL_CONTROLLER_AXIS_LEFTX, tilt); }
    void look(glm::vec2 tilt) const { stick(SDL_CONTROLLER_AXIS_RIGHTX, tilt); }
    void fire(float pull) const { axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 2.0f * pull - 1.0f); }
    void aim(float pull) const { axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 2.0f * pull - 1.0f); }
};

struct Couch : Desk {
    std::optional<VirtualPad> pad{std::in_place};

    Couch() { play(); }
    game::Command press(SDL_GameControllerButton button) {
        pad->button(button, true);
        const game::Command command = tick();
        pad->button(button, false);
        tick();
        return command;
    }
    void tick_with(Match& match) {
        match.tick(tick());
        input.follow(match.game);
    }
};

}  // namespace

TEST_CASE("a dead zone is round, keeps the direction, and leaves no step at its edge") {
    CHECK(platform::past_dead_zone({0.14f, 0.14f}, 0.2f) == glm::vec2(0.0f));
    CHECK(glm::length(platform::past_dead_zone({0.15f, 0.15f}, 0.2f)) == Near{0.016f, 0.001f});
    const glm::vec2 tilt = platform::past_dead_zone({0.8f, 0.1f}, 0.2f);
    CHECK(tilt.x / tilt.y == Near{8.0f, 0.001f});
    CHECK(glm::length(platform::past_dead_zone({1.0f, -1.0f}, 0.2f)) == Near{1.0f, 1e-5f});
    CHECK(platform::past_dead_zone({0.0f, 0.0f}, 0.0f) == glm::vec2(0.0f));
}

TEST_CASE(
    "the look stick follows its curve, quickens only when hard over, and turns as far at any frame rate") {
    const auto turn = [](glm::vec2 tilt, const view::PadHandling& handling, int frames,
                         float seconds = 1.0f) {
        platform::LookStick stick;
        glm::vec2 sum{0.0f};
        for (int i = 0; i < frames; ++i)
            sum += stick.turn(tilt, handling, seconds / static_cast<float>(frames));
        return sum;
    };
    CHECK(turn({0.5f, 0.0f}, {.look_speed = 200.0f, .curve = 1.0f}, 60).x == Near{100.0f, 0.01f});
    CHECK(turn({0.5f, 0.0f}, {.look_speed = 200.0f, .curve = 3.0f}, 60).x == Near{25.0f, 0.01f});
    CHECK(turn({0.0f, 1.0f}, {.look_speed = 200.0f, .invert = true}, 60).y == Near{-130.0f, 0.01f});
    CHECK(turn({1.0f, 0.0f}, {.look_speed = 200.0f}, 6, 0.1f).x == Near{20.0f, 0.01f});
    for (const int rate : {7, 30, 144, 360})
        CHECK(turn({-1.0f, 0.0f}, {.look_speed = 200.0f}, rate).x == Near{-284.0f, 0.05f});
}

TEST_CASE_FIXTURE(Couch, "a pad walks as far as its stick leans, and has every move under a finger") {
    pad->walk({0.0f, 0.55f});
    CHECK(tick().move.y == Near{0.5f, 0.001f});
    CHECK(press(SDL_CONTROLLER_BUTTON_LEFTSHOULDER).held.has(Control::jump));
    CHECK(press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER).held.has(Control::dash));
    CHECK(press(SDL_CONTROLLER_BUTTON_RIGHTSTICK).held.has(Control::crouch));
    for (int clicks = 0; clicks < 2; ++clicks) {
        press(SDL_CONTROLLER_BUTTON_LEFTSTICK);
        CHECK(tick().held.has(Control::sprint));
    }
    CHECK(press(SDL_CONTROLLER_BUTTON_A).held.has(Control::jump));
    rebind(preferences.bindings, Action::reload, view::pad_slot,
           platform::pad_button(SDL_CONTROLLER_BUTTON_A));
    const game::Controls held = press(SDL_CONTROLLER_BUTTON_A).held;
    CHECK((held.has(Control::reload) && !held.has(Control::jump)));
}

TEST_CASE_FIXTURE(Couch, "a trigger that trembles near its point does not chatter") {
    for (const auto& [pull, fires] :
         {std::pair(0.2f, false), {0.3f, true}, {0.2f, true}, {0.3f, true}, {0.1f, false}, {0.2f, false}}) {
        pad->fire(pull);
        CHECK(tick().held.has(Control::fire) == fires);
    }
}

TEST_CASE_FIXTURE(Couch,
                  "a pad unplugged with its sticks held asks for a pause, leaves nothing stuck, and works "
                  "when it is back") {
    pad->walk({0.0f, 1.0f});
    pad->look({1.0f, 0.0f});
    pad->fire(1.0f);
    const game::Command before = tick();
    REQUIRE((before.move.y == 1.0f && before.yaw < 0.0f && before.held.has(Control::fire)));
    pad.reset();
    CHECK(play().pad_lost);
    const game::Command after = tick();
    CHECK((after.move.y == 0.0f && after.yaw == before.yaw && after.held.bits() == 0));
    CHECK((input.prompts().pad_name.empty() && !input.prompts().pad_in_hand));

    pad.emplace();
    CHECK(tick().held.bits() == 0);
    CHECK_FALSE(input.prompts().pad_name.empty());
    pad->walk({-1.0f, 0.0f});
    pad->fire(1.0f);
    const game::Command again = tick();
    CHECK((again.move.x == -1.0f && again.held.has(Control::fire)));
}

TEST_CASE_FIXTURE(Couch, "a pad on the desk neither drifts the view nor pauses the game by leaving") {
    press(SDL_CONTROLLER_BUTTON_X);
    pad->look({0.2f, 0.0f});
    for (int count = 0; count < 10; ++count) push_mouse(0, 1);
    CHECK(tick().yaw == 0.0f);
    CHECK(input.prompts().label(Action::fire) == "LMB");
    pad.reset();
    CHECK_FALSE(play().pad_lost);
}

TEST_CASE_FIXTURE(Couch, "the pad that was touched last is in hand, and the prompts use its maker's names") {
    const VirtualPad playstation(0x054c, 0x05c4), nintendo(0x057e, 0x2009);
    play();
    pad->fire(1.0f);
    CHECK(tick().held.has(Control::fire));
    CHECK(input.prompts().label(Action::fire) == "RT");
    playstation.walk({1.0f, 0.0f});
    const game::Command command = tick();
    CHECK((command.move.x == 1.0f && !command.held.has(Control::fire)));
    CHECK(input.prompts().label(Action::fire) == "R2");
    CHECK(input.prompts().accept == "CROSS");
    nintendo.button(SDL_CONTROLLER_BUTTON_X, true);
    CHECK(tick().move.x == 0.0f);
    CHECK(input.prompts().label(Action::fire) == "ZR");
    pad.reset();
    CHECK_FALSE(play().pad_lost);
}

TEST_CASE_FIXTURE(
    Couch, "a stall of five seconds with the look stick held turns the view no further than a tick would") {
    pad->look({1.0f, 0.0f});
    play(5.0f);
    CHECK(input.look().x == Near{-preferences.pad.look_speed * tick_seconds, 0.01f});
}

TEST_CASE_FIXTURE(Couch, "in focus the look stick sets the blade's angle, which stays when it is let go") {
    press(SDL_CONTROLLER_BUTTON_Y);
    pad->aim(1.0f);
    pad->look({-0.7f, 0.7f});
    tick();
    pad->look({0.2f, -0.2f});
    CHECK(tick().blade_angle.value_or(0.0f) == Near{135.0f, 0.1f});
    CHECK(input.look() == glm::vec2(0.0f));
}

TEST_CASE_FIXTURE(Couch, "a pad works the menus, and its presses stay in them") {
    pad->walk({0.0f, 1.0f});
    pad->button(SDL_CONTROLLER_BUTTON_B, true);
    CHECK(play().menu.keys.empty());
    pad->button(SDL_CONTROLLER_BUTTON_B, false);
    pad->button(SDL_CONTROLLER_BUTTON_START, true);
    CHECK(play().menu.keys == MenuKeyList{MenuKey::pause});
    CHECK(menu().keys.empty());
    pad->walk({0.0f, 0.0f});
    menu();
    pad->walk({0.65f, -0.7f});
    CHECK(menu().keys == MenuKeyList{MenuKey::down});
    pad->walk({0.7f, -0.65f});
    CHECK(menu().keys.empty());
    pad->aim(1.0f);
    CHECK(menu().pressed == platform::left_trigger);
    pad->button(SDL_CONTROLLER_BUTTON_A, true);
    CHECK(menu().keys == MenuKeyList{MenuKey::accept});
    CHECK(tick().held.bits() == 0);
}

TEST_CASE_FIXTURE(Couch,
                  "the pad in hand rumbles as hard as it is set to, and stops for a menu or the mouse") {
    Match match({.horde = 0});
    const auto strongest = [&] {
        float most = 0.0f;
        for (int i = 0; i < 6; ++i) {
            tick_with(match);
            most = std::max(most, pad->motors.y);
        }
        return most;
    };
    pad->fire(1.0f);
    const float full = strongest();
    CHECK(full > 0.3f);
    menu();
    CHECK(pad->motors == glm::vec2(0.0f));
    preferences.pad.rumble = 0.5f;
    menu(0.2f);
    CHECK(pad->motors.x > 0.0f);
    CHECK(strongest() == Near{0.5f * full, 0.04f});
    push_mouse(10, 0);
    CHECK(strongest() == 0.0f);
}

TEST_CASE_FIXTURE(Couch,
                  "aim assist slows the stick over an enemy, and leaves the mouse and an idle view alone") {
    Match match({.horde = 1, .invulnerable = true});
    const auto sight = [&] {
        return match.game.horde().crowd().agents().position(0) + game::husks().middle() -
               match.game.player().eye().position;
    };
    for (int i = 0; i < 1200 && (i < 2 || glm::length(sight()) > 5.0f); ++i) match.tick();
    REQUIRE(glm::length(sight()) <= 5.0f);
    preferences.handling.sensitivity = 0.01f;
    push_mouse(static_cast<int>(-100.0f * yaw_of(sight())), static_cast<int>(-100.0f * pitch_of(sight())));
    play();
    pad->button(SDL_CONTROLLER_BUTTON_X, true);
    tick_with(match);
    const auto turn_with = [&](float assist) {
        preferences.pad.aim_assist = assist;
        const float before = input.look().x;
        play(0.001f);
        return before - input.look().x;
    };
    pad->look({0.8f, 0.0f});
    CHECK(turn_with(1.0f) < 0.85f * turn_with(0.0f));
    pad->look({0.0f, 0.0f});
    CHECK(turn_with(1.0f) == 0.0f);
    pad->walk({1.0f, 0.0f});
    pad->aim(1.0f);
    tick_with(match);
    CHECK(turn_with(1.0f) != 0.0f);
    push_mouse(100, 0);
    CHECK(turn_with(1.0f) == Near{1.0f, 1e-4f});
    CHECK(turn_with(1.0f) == 0.0f);
}
