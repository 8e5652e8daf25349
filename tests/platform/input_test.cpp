#include "desk.hpp"
#include "platform/actions.hpp"

using namespace swathe;
using namespace swathe::test;

TEST_CASE_FIXTURE(Desk, "the key above S goes forward, whatever a French or Russian layout prints on it") {
    for (const SDL_Keycode label : {SDL_Keycode{SDLK_z}, SDL_Keycode{0x446}}) {
        key(SDL_SCANCODE_W, true, label);
        CHECK(tick().move.y == 1.0f);
        key(SDL_SCANCODE_W, false, label);
        CHECK(tick().move.y == 0.0f);
    }
}

TEST_CASE_FIXTURE(Desk,
                  "a tap between two ticks is not lost, and nor is a second press straight after the first") {
    key(SDL_SCANCODE_SPACE, true);
    key(SDL_SCANCODE_SPACE, false);
    CHECK(tick().held.has(Control::jump));
    key(SDL_SCANCODE_SPACE, true);
    CHECK_FALSE(tick().held.has(Control::jump));
    CHECK(tick().held.has(Control::jump));
}

TEST_CASE_FIXTURE(Desk, "losing focus asks for a pause and leaves no key stuck") {
    key(SDL_SCANCODE_W, true);
    CHECK(tick().move.y == 1.0f);
    preferences.handling.aim = view::Latch::toggle;
    click(SDL_BUTTON_LEFT, true);
    click(SDL_BUTTON_RIGHT, true);
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    CHECK(play().focus_lost);
    const game::Command after = tick();
    CHECK(after.move.y == 0.0f);
    CHECK(after.held.bits() == 0);
}

TEST_CASE_FIXTURE(Desk, "the mouse turns the view at once, up to the pitch limit, but not while paused") {
    SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .xrel = 100, .yrel = -5000}};
    SDL_PushEvent(&event);
    menu();
    CHECK(input.look().x == 0.0f);
    SDL_PushEvent(&event);
    play();
    CHECK(input.look().x == -10.0f);
    CHECK(input.look().y == 89.0f);
}

TEST_CASE_FIXTURE(Desk, "number keys choose a weapon, and F swaps between the blade and the last gun") {
    for (const auto& [place, weapon] : {std::pair(SDL_SCANCODE_3, Control::blade),
                                        {SDL_SCANCODE_F, Control::rifle},
                                        {SDL_SCANCODE_2, Control::raygun},
                                        {SDL_SCANCODE_F, Control::blade},
                                        {SDL_SCANCODE_F, Control::raygun},
                                        {SDL_SCANCODE_1, Control::rifle}}) {
        key(place, true);
        CHECK(tick().held.has(weapon));
    }
}

TEST_CASE_FIXTURE(Desk, "the wheel goes round all three weapons both ways, but not while paused") {
    SDL_Event wheel{.wheel = {.type = SDL_MOUSEWHEEL}};
    for (const auto& [turn, weapon] : {std::pair(-1, Control::raygun),
                                       {-1, Control::blade},
                                       {-1, Control::rifle},
                                       {1, Control::blade},
                                       {1, Control::raygun}}) {
        wheel.wheel.y = turn;
        SDL_PushEvent(&wheel);
        CHECK(tick().held.has(weapon));
    }
    SDL_PushEvent(&wheel);
    menu();
    CHECK(tick().held.bits() == 0);
    input.start_run();
    key(SDL_SCANCODE_F, true);
    CHECK(tick().held.has(Control::blade));
}

TEST_CASE_FIXTURE(Desk,
                  "in the blade's focus the mouse sets the angle of the cut, and leaves the view alone") {
    key(SDL_SCANCODE_3, true);
    click(SDL_BUTTON_RIGHT, true);
    push_mouse(1, 1);
    CHECK_FALSE(tick().blade_angle);
    push_mouse(-1, -3001);
    CHECK(tick().blade_angle.value_or(0.0f) == doctest::Approx(90.0));
    // However far it went before, a short push the other way is enough.
    push_mouse(0, 100);
    CHECK(tick().blade_angle.value_or(0.0f) == doctest::Approx(-90.0));
    CHECK(input.look().y == 0.0f);
    click(SDL_BUTTON_RIGHT, false);
    push_mouse(100, 0);
    CHECK_FALSE(tick().blade_angle);
    CHECK(input.look().x == -10.0f);
}

TEST_CASE_FIXTURE(Desk, "with the rifle in hand, alt fire does not stop the view from turning") {
    click(SDL_BUTTON_RIGHT, true);
    push_mouse(100, 0);
    CHECK(tick().yaw == -10.0f);
}

TEST_CASE_FIXTURE(Desk, "the mouse slows in proportion to the zoom") {
    input.set_zoom(2.0f);
    push_mouse(100, 0);
    CHECK(tick().yaw == -5.0f);
}

TEST_CASE_FIXTURE(Desk, "files dropped on the window are handed over once") {
    for (const char* path : {"my town.osm", "N43E007.hgt"}) {
        SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
        SDL_PushEvent(&event);
    }
    CHECK(input.poll(false, 0.0f).dropped == std::vector<std::string>{"my town.osm", "N43E007.hgt"});
    CHECK(input.poll(false, 0.0f).dropped.empty());
}

TEST_CASE_FIXTURE(Desk, "sensitivity and invert apply at once") {
    preferences.handling = {.sensitivity = 0.25f, .invert = true};
    push_mouse(40, -20);
    play();
    CHECK(input.look() == glm::vec2(-10.0f, -5.0f));
}

TEST_CASE_FIXTURE(Desk, "a key, a mouse button or the wheel can be bound to anything, at once") {
    rebind(preferences.bindings, Action::jump, 0, platform::wheel_down);
    rebind(preferences.bindings, Action::fire, 0, platform::key_button(SDL_SCANCODE_J));
    rebind(preferences.bindings, Action::forward, 0, platform::mouse_button(7));
    turn_wheel(-1);
    key(SDL_SCANCODE_J, true);
    click(7, true);
    game::Command command = tick();
    CHECK(command.held.has(Control::jump));
    CHECK(command.held.has(Control::fire));
    CHECK(command.move.y == 1.0f);

    click(7, false);
    key(SDL_SCANCODE_J, false);
    key(SDL_SCANCODE_W, true);
    click(SDL_BUTTON_LEFT, true);
    command = tick();
    CHECK(command.held.bits() == 0);
    CHECK(command.move.y == 0.0f);
}

TEST_CASE_FIXTURE(Desk, "an action with two buttons stays on while either is held") {
    key(SDL_SCANCODE_C, true);
    CHECK(tick().held.has(Control::crouch));
    key(SDL_SCANCODE_LCTRL, true);
    CHECK(tick().held.has(Control::crouch));
    key(SDL_SCANCODE_C, false);
    CHECK(tick().held.has(Control::crouch));
    key(SDL_SCANCODE_LCTRL, false);
    CHECK_FALSE(tick().held.has(Control::crouch));
}

TEST_CASE_FIXTURE(
    Desk, "a toggled sprint waits for the first step, outlasts a change of keys, and ends at a stop") {
    preferences.handling.sprint = view::Latch::toggle;
    const auto sprints_after = [this](int ticks) {
        while (--ticks > 0) tick();
        return tick().held.has(Control::sprint);
    };
    CHECK_FALSE(sprints_after(30));
    tap(SDL_SCANCODE_LSHIFT);
    CHECK(sprints_after(30));
    tap(SDL_SCANCODE_W);
    CHECK(sprints_after(5));
    key(SDL_SCANCODE_D, true);
    CHECK(sprints_after(60));
    key(SDL_SCANCODE_D, false);
    CHECK_FALSE(sprints_after(15));
}

TEST_CASE_FIXTURE(Desk, "a toggled aim ends at the next press, or with the weapon") {
    preferences.handling.aim = view::Latch::toggle;
    const auto aims_after_a_click = [this] {
        click(SDL_BUTTON_RIGHT, true);
        tick();
        click(SDL_BUTTON_RIGHT, false);
        return tick().held.has(Control::alt);
    };
    CHECK(aims_after_a_click());
    CHECK_FALSE(aims_after_a_click());
    CHECK(aims_after_a_click());
    tap(SDL_SCANCODE_2);
    CHECK_FALSE(tick().held.has(Control::alt));
}

TEST_CASE("a toggled crouch ends with a jump, a slam or a dash, but not with a landing") {
    const view::Preferences preferences{.bindings = platform::default_bindings(),
                                        .handling = {.crouch = view::Latch::toggle}};
    const auto crouches_after = [&](const game::Event& event) {
        platform::Actions actions(preferences);
        actions.press(platform::key_button(SDL_SCANCODE_C), true);
        REQUIRE(actions.take_command({}).held.has(Control::crouch));
        actions.follow({&event, 1});
        return actions.take_command({}).held.has(Control::crouch);
    };
    CHECK(crouches_after(game::Landed{}));
    CHECK_FALSE(crouches_after(game::Jumped{}));
    CHECK_FALSE(crouches_after(game::Slammed{}));
    CHECK_FALSE(crouches_after(game::MoveChanged{.to = movement::Mode::dash}));
}
