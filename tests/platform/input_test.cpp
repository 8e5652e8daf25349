#include "platform/input.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

#include "platform/buttons.hpp"
#include "view/preferences.hpp"

using namespace swathe;
using game::Control;

namespace {

struct Desk {
    view::Preferences preferences{.bindings = platform::default_bindings()};
    platform::Input input{preferences};

    Desk() { REQUIRE(SDL_Init(SDL_INIT_EVENTS) == 0); }
    ~Desk() { SDL_Quit(); }
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    static void key(SDL_Scancode place, bool down, SDL_Keycode label = SDLK_UNKNOWN) {
        SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {place, label}}};
        SDL_PushEvent(&event);
    }
    static void right_button(bool down) {
        SDL_Event event{
            .button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}};
        SDL_PushEvent(&event);
    }
    static void push_mouse(int right, int down) {
        SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}};
        SDL_PushEvent(&event);
    }
    game::Command tick() {
        input.poll(true, 0.0f);
        return input.take_command();
    }
};

}  // namespace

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
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
    CHECK(input.poll(true, 0.0f).focus_lost);
    CHECK(tick().move.y == 0.0f);
}

TEST_CASE_FIXTURE(Desk, "the mouse turns the view at once, up to the pitch limit, but not while paused") {
    SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .xrel = 100, .yrel = -5000}};
    SDL_PushEvent(&event);
    input.poll(false, 0.0f);
    CHECK(input.look().x == 0.0f);
    SDL_PushEvent(&event);
    input.poll(true, 0.0f);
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
    input.poll(false, 0.0f);
    CHECK(tick().held.bits() == 0);
    input.start_run();
    key(SDL_SCANCODE_F, true);
    CHECK(tick().held.has(Control::blade));
}

TEST_CASE_FIXTURE(Desk,
                  "in the blade's focus the mouse sets the angle of the cut, and leaves the view alone") {
    key(SDL_SCANCODE_3, true);
    right_button(true);
    push_mouse(1, 1);
    CHECK_FALSE(tick().blade_angle);
    push_mouse(-1, -3001);
    CHECK(tick().blade_angle.value_or(0.0f) == doctest::Approx(90.0));
    // However far it went before, a short push the other way is enough.
    push_mouse(0, 100);
    CHECK(tick().blade_angle.value_or(0.0f) == doctest::Approx(-90.0));
    CHECK(input.look().y == 0.0f);
    right_button(false);
    push_mouse(100, 0);
    CHECK_FALSE(tick().blade_angle);
    CHECK(input.look().x == -10.0f);
}

TEST_CASE_FIXTURE(Desk, "with the rifle in hand, alt fire does not stop the view from turning") {
    right_button(true);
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
