#include "desk.hpp"

using namespace swathe;
using namespace swathe::test;

TEST_CASE_FIXTURE(Desk, "menus have their own keys, whatever is bound") {
    using enum MenuKey;
    preferences.bindings = {};
    for (const SDL_Scancode place :
         {SDL_SCANCODE_W, SDL_SCANCODE_DOWN, SDL_SCANCODE_A, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE,
          SDL_SCANCODE_ESCAPE, SDL_SCANCODE_Q, SDL_SCANCODE_TAB, SDL_SCANCODE_R, SDL_SCANCODE_BACKSPACE,
          SDL_SCANCODE_2})
        tap(place);
    CHECK(menu().keys == MenuKeyList{MenuKey::up, down, left, right, accept, back, previous_tab, next_tab,
                                     retry, clear, second});
    tap(SDL_SCANCODE_TAB, KMOD_LSHIFT);
    tap(SDL_SCANCODE_TAB, KMOD_LALT);
    tap(SDL_SCANCODE_RETURN, KMOD_LALT);
    click(SDL_BUTTON_RIGHT, true);
    turn_wheel(2);
    const platform::Requests requests = input.poll(false, 0.0f);
    CHECK(requests.menu.keys == MenuKeyList{previous_tab, back});
    CHECK(requests.menu.wheel == 2);
    CHECK(requests.toggle_full_screen);
}

TEST_CASE_FIXTURE(Desk, "in play only Escape reaches the menus, and P unless it is bound") {
    for (const SDL_Scancode place : {SDL_SCANCODE_W, SDL_SCANCODE_R, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P})
        tap(place);
    click(SDL_BUTTON_RIGHT, true);
    CHECK(play().menu.keys == MenuKeyList{MenuKey::back, MenuKey::pause});
    rebind(preferences.bindings, Action::jump, 1, platform::key_button(SDL_SCANCODE_P));
    tap(SDL_SCANCODE_P);
    CHECK(play().menu.keys.empty());
}

TEST_CASE_FIXTURE(Desk, "a menu is told of the first press that can be bound") {
    for (const SDL_Scancode place :
         {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F3, SDL_SCANCODE_F11, SDL_SCANCODE_K, SDL_SCANCODE_L})
        tap(place);
    CHECK(menu().pressed == platform::key_button(SDL_SCANCODE_K));
    CHECK_FALSE(menu().pressed);
    turn_wheel(1);
    CHECK(menu().pressed == platform::wheel_up);
}

TEST_CASE_FIXTURE(
    Desk, "a held direction waits, repeats and quickens, at any frame rate, with no burst after a stall") {
    for (const int rate : {60, 240}) {
        const auto moves_in = [&](float seconds) {
            float moves = 0.0f;
            for (int frame = 0; frame < std::lround(seconds * static_cast<float>(rate)); ++frame)
                moves += static_cast<float>(menu(1.0f / static_cast<float>(rate)).keys.size());
            return moves;
        };
        key(SDL_SCANCODE_DOWN, true);
        CHECK(moves_in(0.3f) == 1.0f);
        CHECK(moves_in(0.5f) == Near{5.0f, 1.0f});
        moves_in(1.5f);
        CHECK(moves_in(0.5f) == Near{17.0f, 1.0f});
        CHECK(menu(5.0f).keys.size() + menu().keys.size() + menu().keys.size() <= 2);
        key(SDL_SCANCODE_DOWN, false);
        CHECK(moves_in(0.5f) == 0.0f);
    }
}

TEST_CASE_FIXTURE(Desk,
                  "the press that closes a menu does nothing in the game, but a held direction carries on") {
    click(SDL_BUTTON_LEFT, true);
    key(SDL_SCANCODE_SPACE, true);
    key(SDL_SCANCODE_W, true);
    tap(SDL_SCANCODE_2);
    CHECK(menu().clicked);
    const game::Command command = tick();
    CHECK(command.held.bits() == 0);
    CHECK(command.move.y == 1.0f);
    click(SDL_BUTTON_LEFT, false);
    click(SDL_BUTTON_LEFT, true);
    CHECK(tick().held.has(Control::fire));
}

TEST_CASE_FIXTURE(Desk, "what is held when a menu opens does nothing in it, and goes on when it closes") {
    click(SDL_BUTTON_LEFT, true);
    key(SDL_SCANCODE_W, true);
    tick();
    for (int frame = 0; frame < 60; ++frame) {
        const view::MenuInput seen = menu();
        REQUIRE((seen.keys.empty() && !seen.clicked && !seen.dragging && !seen.pressed));
    }
    CHECK(tick().held.has(Control::fire));
}

TEST_CASE_FIXTURE(
    Desk, "the pointer and the turn for each count are the same at any display scale, shape and size") {
    SDL_Window* window = SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_RESIZABLE);
    REQUIRE(window != nullptr);
    const Uint32 id = SDL_GetWindowID(window);
    // A scaled desktop gives a window of so many pixels a smaller size, and its events in the same units.
    for (const glm::vec2 pixels : {glm::vec2(1920, 1080), glm::vec2(3440, 1440)}) {
        for (const float scale : {1.0f, 1.25f, 2.0f}) {
            const glm::ivec2 size(pixels / scale);
            SDL_SetWindowSize(window, size.x, size.y);
            const SDL_Event motion{
                .motion = {.type = SDL_MOUSEMOTION, .windowID = id, .x = size.x * 3 / 4, .y = 0, .xrel = 50}};
            send(motion);
            const view::MenuInput seen = menu();
            CHECK(seen.pointer_moved);
            CHECK(seen.pointer.x == Near{0.5f, 0.002f});
            CHECK(seen.pointer.y == Near{-1.0f, 0.002f});
            input.start_run();
            send(motion);
            CHECK(tick().yaw == -5.0f);
        }
    }
}

TEST_CASE_FIXTURE(Desk, "a drag lasts from the click to the release") {
    click(SDL_BUTTON_LEFT, true);
    CHECK(menu().clicked);
    const view::MenuInput later = menu();
    CHECK((later.dragging && !later.clicked));
    click(SDL_BUTTON_LEFT, false);
    CHECK_FALSE(menu().dragging);
}
