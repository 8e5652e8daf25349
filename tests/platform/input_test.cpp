#include "platform/input.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

using namespace swathe;
using game::Control;

namespace {

struct Desk {
    platform::Input input{game::default_tuning().player};

    Desk() { REQUIRE(SDL_Init(SDL_INIT_EVENTS) == 0); }
    ~Desk() { SDL_Quit(); }
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    static void key(SDL_Scancode place, bool down, SDL_Keycode label = SDLK_UNKNOWN) {
        SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {place, label}}};
        SDL_PushEvent(&event);
    }
    game::Command tick() {
        input.poll(true);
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
    CHECK(input.poll(true).focus_lost);
    CHECK(tick().move.y == 0.0f);
}

TEST_CASE_FIXTURE(Desk, "the mouse turns the view at once, up to the pitch limit, but not while paused") {
    SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .xrel = 100, .yrel = -5000}};
    SDL_PushEvent(&event);
    input.poll(false);
    CHECK(input.look().x == 0.0f);
    SDL_PushEvent(&event);
    input.poll(true);
    CHECK(input.look().x == -10.0f);
    CHECK(input.look().y == 89.0f);
}
