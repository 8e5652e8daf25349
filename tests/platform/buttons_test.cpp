#include "desk.hpp"
#include "platform/labels.hpp"

using namespace swathe;
using namespace swathe::test;

TEST_CASE("every button that can be bound has a name that reads back, and a label") {
    using enum platform::Device;
    int buttons = 0;
    for (const platform::Device device : {keyboard, mouse, wheel, pad}) {
        for (std::uint16_t code = 0; code < 600; ++code) {
            const view::Button button{device, code};
            if (!platform::can_bind(button)) continue;
            ++buttons;
            CAPTURE(platform::name_of(button));
            CHECK(platform::button_named(platform::name_of(button)) == button);
            CHECK_FALSE(platform::label_of(button, {}).empty());
        }
    }
    CHECK(buttons > 500);
}

TEST_CASE("buttons keep the names that settings files know them by, in any case") {
    using namespace platform;
    CHECK(button_named("W") == key_button(SDL_SCANCODE_W));
    CHECK(button_named("0") == key_button(SDL_SCANCODE_0));
    CHECK(button_named("f12") == key_button(SDL_SCANCODE_F12));
    CHECK(button_named("keypad 0") == key_button(SDL_SCANCODE_KP_0));
    CHECK(button_named("Left Shift") == key_button(SDL_SCANCODE_LSHIFT));
    CHECK(button_named("key 135") == key_button(SDL_SCANCODE_INTERNATIONAL1));
    CHECK(button_named("mouse back") == mouse_button(SDL_BUTTON_X1));
    CHECK(button_named("wheel up") == wheel_up);
    CHECK(button_named("pad a") == pad_button(SDL_CONTROLLER_BUTTON_A));
    CHECK(button_named("pad right trigger") == right_trigger);
    CHECK(button_named("") == view::Button{});
    for (const char* name :
         {"escape", "key 41", "f3", "f6", "f7", "f8", "f11", "pad start", "mouse 0", "key 9999", "ц"})
        CHECK_FALSE(button_named(name));
}

TEST_CASE("by default every action has a key, and no button does two things") {
    std::vector<view::Button> seen;
    for (const auto& row : platform::default_bindings().rows) {
        CHECK(platform::can_bind(row[0]));
        for (const view::Button button : row) {
            if (button == view::Button{}) continue;
            CHECK(std::ranges::count(seen, button) == 0);
            CHECK((button.device == platform::Device::pad) == (button == row[view::pad_slot]));
            seen.push_back(button);
        }
    }
}

TEST_CASE("a key is labelled with the capital that the layout prints on it") {
    const auto label = [](SDL_Scancode place, char32_t character) {
        platform::Markings markings;
        markings.keys[place] = static_cast<SDL_Keycode>(character);
        return platform::label_of(platform::key_button(place), markings);
    };
    for (const auto& [small, capital] : {std::pair(U'z', "Z"),
                                         {U',', ","},
                                         {U'ù', "Ù"},
                                         {U'ß', "ß"},
                                         {U'š', "Š"},
                                         {U'ł', "Ł"},
                                         {U'ž', "Ž"},
                                         {U'λ', "Λ"},
                                         {U'ц', "Ц"},
                                         {U'ё', "Ё"},
                                         {U'ґ', "Ґ"},
                                         {U'ص', "W"}})
        CHECK(label(SDL_SCANCODE_W, small) == capital);
    CHECK(label(SDL_SCANCODE_2, U'é') == "2");
    CHECK(label(SDL_SCANCODE_SPACE, U' ') == "SPACE");
    CHECK(label(SDL_SCANCODE_RSHIFT, SDLK_RSHIFT) == "R SHIFT");
    CHECK(label(SDL_SCANCODE_RIGHT, SDLK_RIGHT) == "RIGHT");
}

TEST_CASE("French and Russian players are prompted with their own letters") {
    platform::Markings markings;
    markings.keys[SDL_SCANCODE_W] = SDLK_z;
    markings.keys[SDL_SCANCODE_Q] = SDLK_a;
    const view::Prompts french = platform::prompts_for(platform::default_bindings(), markings);
    CHECK(french.label(Action::forward) == "Z");
    CHECK(french.previous_tab == "A");
    markings.keys[SDL_SCANCODE_W] = U'ц';
    CHECK(platform::prompts_for(platform::default_bindings(), markings).label(Action::forward) == "Ц");
}

TEST_CASE_FIXTURE(Desk, "prompts follow the bindings") {
    CHECK(input.prompts().label(Action::dash) == "E");
    rebind(preferences.bindings, Action::dash, 0, platform::mouse_button(SDL_BUTTON_MIDDLE));
    menu();
    CHECK(input.prompts().label(Action::forward) == "W");
    CHECK(input.prompts().label(Action::dash) == "MMB");
}
