#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

#include "core/time.hpp"
#include "platform/button_codes.hpp"
#include "platform/buttons.hpp"
#include "platform/input.hpp"
#include "support/near.hpp"
#include "view/preferences.hpp"

namespace swathe::test {

using game::Control;
using view::Action;
using view::MenuKey;
using MenuKeyList = std::vector<MenuKey>;

struct Sdl {
    Sdl() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        // So that a real pad on the developer's desk takes no part.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT,
                    "0x045e/0x02dd,0x054c/0x05c4,0x057e/0x2009");
        REQUIRE(SDL_Init(SDL_INIT_VIDEO) == 0);
    }
    ~Sdl() { SDL_Quit(); }
    Sdl(const Sdl&) = delete;
    Sdl& operator=(const Sdl&) = delete;
};

// A keyboard and a mouse, made of injected events.
struct Desk : Sdl {
    view::Preferences preferences{.bindings = platform::default_bindings()};
    platform::Input input{preferences};

    static void send(SDL_Event event) { SDL_PushEvent(&event); }
    static void key(SDL_Scancode place, bool down, SDL_Keycode label = SDLK_UNKNOWN, Uint16 modifiers = 0) {
        send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {place, label, modifiers}}});
    }
    static void tap(SDL_Scancode place, Uint16 modifiers = 0) {
        for (const bool down : {true, false}) key(place, down, SDLK_UNKNOWN, modifiers);
    }
    static void click(Uint8 button, bool down) {
        send({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = button}});
    }
    static void push_mouse(int right, int down) {
        send({.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}});
    }
    static void turn_wheel(int notches) { send({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}}); }

    platform::Requests play(float seconds = tick_seconds) { return input.poll(true, seconds); }
    view::MenuInput menu(float seconds = tick_seconds) { return input.poll(false, seconds).menu; }
    game::Command tick() {
        play();
        return input.take_command();
    }
};

}  // namespace swathe::test
