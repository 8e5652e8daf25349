#include "platform/buttons.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "platform/button_codes.hpp"

namespace swathe::platform {
namespace {

struct NamedButton {
    view::Button button;
    std::string_view name;
};

// Settings files hold these, so none may ever change. A key is named for what a US keyboard prints on it.
constexpr auto named_buttons =
    std::to_array<NamedButton>({{key_button(SDL_SCANCODE_RETURN), "enter"},
                                {key_button(SDL_SCANCODE_BACKSPACE), "backspace"},
                                {key_button(SDL_SCANCODE_TAB), "tab"},
                                {key_button(SDL_SCANCODE_SPACE), "space"},
                                {key_button(SDL_SCANCODE_MINUS), "minus"},
                                {key_button(SDL_SCANCODE_EQUALS), "equals"},
                                {key_button(SDL_SCANCODE_LEFTBRACKET), "left bracket"},
                                {key_button(SDL_SCANCODE_RIGHTBRACKET), "right bracket"},
                                {key_button(SDL_SCANCODE_BACKSLASH), "backslash"},
                                {key_button(SDL_SCANCODE_SEMICOLON), "semicolon"},
                                {key_button(SDL_SCANCODE_APOSTROPHE), "apostrophe"},
                                {key_button(SDL_SCANCODE_GRAVE), "grave"},
                                {key_button(SDL_SCANCODE_COMMA), "comma"},
                                {key_button(SDL_SCANCODE_PERIOD), "period"},
                                {key_button(SDL_SCANCODE_SLASH), "slash"},
                                {key_button(SDL_SCANCODE_NONUSBACKSLASH), "iso backslash"},
                                {key_button(SDL_SCANCODE_CAPSLOCK), "caps lock"},
                                {key_button(SDL_SCANCODE_PRINTSCREEN), "print screen"},
                                {key_button(SDL_SCANCODE_SCROLLLOCK), "scroll lock"},
                                {key_button(SDL_SCANCODE_PAUSE), "pause"},
                                {key_button(SDL_SCANCODE_INSERT), "insert"},
                                {key_button(SDL_SCANCODE_HOME), "home"},
                                {key_button(SDL_SCANCODE_PAGEUP), "page up"},
                                {key_button(SDL_SCANCODE_DELETE), "delete"},
                                {key_button(SDL_SCANCODE_END), "end"},
                                {key_button(SDL_SCANCODE_PAGEDOWN), "page down"},
                                {key_button(SDL_SCANCODE_RIGHT), "right"},
                                {key_button(SDL_SCANCODE_LEFT), "left"},
                                {key_button(SDL_SCANCODE_DOWN), "down"},
                                {key_button(SDL_SCANCODE_UP), "up"},
                                {key_button(SDL_SCANCODE_NUMLOCKCLEAR), "num lock"},
                                {key_button(SDL_SCANCODE_KP_DIVIDE), "keypad divide"},
                                {key_button(SDL_SCANCODE_KP_MULTIPLY), "keypad multiply"},
                                {key_button(SDL_SCANCODE_KP_MINUS), "keypad minus"},
                                {key_button(SDL_SCANCODE_KP_PLUS), "keypad plus"},
                                {key_button(SDL_SCANCODE_KP_ENTER), "keypad enter"},
                                {key_button(SDL_SCANCODE_KP_PERIOD), "keypad period"},
                                {key_button(SDL_SCANCODE_APPLICATION), "menu"},
                                {key_button(SDL_SCANCODE_LCTRL), "left ctrl"},
                                {key_button(SDL_SCANCODE_LSHIFT), "left shift"},
                                {key_button(SDL_SCANCODE_LALT), "left alt"},
                                {key_button(SDL_SCANCODE_LGUI), "left super"},
                                {key_button(SDL_SCANCODE_RCTRL), "right ctrl"},
                                {key_button(SDL_SCANCODE_RSHIFT), "right shift"},
                                {key_button(SDL_SCANCODE_RALT), "right alt"},
                                {key_button(SDL_SCANCODE_RGUI), "right super"},
                                {mouse_button(SDL_BUTTON_LEFT), "mouse left"},
                                {mouse_button(SDL_BUTTON_MIDDLE), "mouse middle"},
                                {mouse_button(SDL_BUTTON_RIGHT), "mouse right"},
                                {mouse_button(SDL_BUTTON_X1), "mouse back"},
                                {mouse_button(SDL_BUTTON_X2), "mouse forward"},
                                {wheel_up, "wheel up"},
                                {wheel_down, "wheel down"},
                                {wheel_left, "wheel left"},
                                {wheel_right, "wheel right"},
                                {pad_button(SDL_CONTROLLER_BUTTON_A), "pad a"},
                                {pad_button(SDL_CONTROLLER_BUTTON_B), "pad b"},
                                {pad_button(SDL_CONTROLLER_BUTTON_X), "pad x"},
                                {pad_button(SDL_CONTROLLER_BUTTON_Y), "pad y"},
                                {pad_button(SDL_CONTROLLER_BUTTON_BACK), "pad back"},
                                {pad_button(SDL_CONTROLLER_BUTTON_LEFTSTICK), "pad left stick"},
                                {pad_button(SDL_CONTROLLER_BUTTON_RIGHTSTICK), "pad right stick"},
                                {pad_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "pad left bumper"},
                                {pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), "pad right bumper"},
                                {pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP), "pad up"},
                                {pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), "pad down"},
                                {pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), "pad left"},
                                {pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), "pad right"},
                                {pad_button(SDL_CONTROLLER_BUTTON_MISC1), "pad share"},
                                {pad_button(SDL_CONTROLLER_BUTTON_PADDLE1), "pad paddle 1"},
                                {pad_button(SDL_CONTROLLER_BUTTON_PADDLE2), "pad paddle 2"},
                                {pad_button(SDL_CONTROLLER_BUTTON_PADDLE3), "pad paddle 3"},
                                {pad_button(SDL_CONTROLLER_BUTTON_PADDLE4), "pad paddle 4"},
                                {pad_button(SDL_CONTROLLER_BUTTON_TOUCHPAD), "pad touchpad"},
                                {left_trigger, "pad left trigger"},
                                {right_trigger, "pad right trigger"}});

constexpr std::uint16_t most_mouse_buttons = 32;

// Letters, digits and function keys come in runs. Any other goes by its USB usage, which is its scancode.
std::string name_in_a_run(int place) {
    const auto within = [place](int first, int last) { return place >= first && place <= last; };
    if (within(SDL_SCANCODE_A, SDL_SCANCODE_Z)) return {static_cast<char>('a' + place - SDL_SCANCODE_A)};
    if (within(SDL_SCANCODE_1, SDL_SCANCODE_0)) return std::to_string((place - SDL_SCANCODE_1 + 1) % 10);
    if (within(SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_0))
        return "keypad " + std::to_string((place - SDL_SCANCODE_KP_1 + 1) % 10);
    if (within(SDL_SCANCODE_F1, SDL_SCANCODE_F12)) return 'f' + std::to_string(place - SDL_SCANCODE_F1 + 1);
    if (within(SDL_SCANCODE_F13, SDL_SCANCODE_F24))
        return 'f' + std::to_string(place - SDL_SCANCODE_F13 + 13);
    return "key " + std::to_string(place);
}

}  // namespace

view::Bindings default_bindings() {
    using view::Action;
    const auto key = key_button;
    const auto pad = pad_button;
    view::Bindings all;
    all[Action::forward] = {key(SDL_SCANCODE_W), key(SDL_SCANCODE_UP)};
    all[Action::back] = {key(SDL_SCANCODE_S), key(SDL_SCANCODE_DOWN)};
    all[Action::left] = {key(SDL_SCANCODE_A), key(SDL_SCANCODE_LEFT)};
    all[Action::right] = {key(SDL_SCANCODE_D), key(SDL_SCANCODE_RIGHT)};
    // No move takes a thumb off its stick.
    all[Action::jump] = {key(SDL_SCANCODE_SPACE), {}, pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)};
    all[Action::sprint] = {key(SDL_SCANCODE_LSHIFT), key(SDL_SCANCODE_RSHIFT),
                           pad(SDL_CONTROLLER_BUTTON_LEFTSTICK)};
    all[Action::crouch] = {key(SDL_SCANCODE_LCTRL), key(SDL_SCANCODE_C),
                           pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK)};
    all[Action::dash] = {key(SDL_SCANCODE_E), mouse_button(SDL_BUTTON_X1),
                         pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)};
    all[Action::fire] = {mouse_button(SDL_BUTTON_LEFT), {}, right_trigger};
    all[Action::alt] = {mouse_button(SDL_BUTTON_RIGHT), {}, left_trigger};
    all[Action::reload] = {key(SDL_SCANCODE_R), {}, pad(SDL_CONTROLLER_BUTTON_X)};
    all[Action::rifle] = {key(SDL_SCANCODE_1), {}, pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)};
    all[Action::raygun] = {key(SDL_SCANCODE_2), {}, pad(SDL_CONTROLLER_BUTTON_DPAD_UP)};
    all[Action::blade] = {key(SDL_SCANCODE_3), {}, pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)};
    all[Action::swap] = {key(SDL_SCANCODE_F), {}, pad(SDL_CONTROLLER_BUTTON_Y)};
    all[Action::next_weapon] = {wheel_down, {}, pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)};
    all[Action::previous_weapon] = {wheel_up};
    return all;
}

bool can_bind(view::Button button) {
    if (button.device == Device::mouse) return button.code >= 1 && button.code <= most_mouse_buttons;
    if (button.device != Device::keyboard)
        return std::ranges::find(named_buttons, button, &NamedButton::button) != named_buttons.end();
    return button.code >= SDL_SCANCODE_A && button.code < SDL_NUM_SCANCODES &&
           button.code != SDL_SCANCODE_ESCAPE && button.code != SDL_SCANCODE_F11 &&
           std::ranges::count(overlay_places, button, key_button) == 0;
}

std::string name_of(view::Button button) {
    if (!can_bind(button)) return {};
    const auto named = std::ranges::find(named_buttons, button, &NamedButton::button);
    if (named != named_buttons.end()) return std::string(named->name);
    return button.device == Device::mouse ? "mouse " + std::to_string(button.code)
                                          : name_in_a_run(button.code);
}

std::optional<view::Button> button_named(std::string_view name) {
    if (name.empty()) return view::Button{};
    const std::string lower = lower_case(name);
    for (const Device device : {Device::pad, Device::wheel, Device::mouse, Device::keyboard}) {
        for (std::uint16_t code = 0; code < SDL_NUM_SCANCODES; ++code) {
            if (name_of({device, code}) == lower) return view::Button{device, code};
        }
    }
    return std::nullopt;
}

}  // namespace swathe::platform
