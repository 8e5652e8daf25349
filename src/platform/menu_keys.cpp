#include "platform/menu_keys.hpp"

#include "core/math.hpp"
#include "platform/button_codes.hpp"

namespace swathe::platform {
namespace {

using view::MenuKey;

struct MenuButton {
    view::Button button;
    MenuKey key;
};
constexpr auto menu_buttons =
    std::to_array<MenuButton>({{key_button(SDL_SCANCODE_UP), MenuKey::up},
                               {key_button(SDL_SCANCODE_W), MenuKey::up},
                               {pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP), MenuKey::up},
                               {key_button(SDL_SCANCODE_DOWN), MenuKey::down},
                               {key_button(SDL_SCANCODE_S), MenuKey::down},
                               {pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), MenuKey::down},
                               {key_button(SDL_SCANCODE_LEFT), MenuKey::left},
                               {key_button(SDL_SCANCODE_A), MenuKey::left},
                               {pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), MenuKey::left},
                               {key_button(SDL_SCANCODE_RIGHT), MenuKey::right},
                               {key_button(SDL_SCANCODE_D), MenuKey::right},
                               {pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), MenuKey::right},
                               {key_button(SDL_SCANCODE_RETURN), MenuKey::accept},
                               {key_button(SDL_SCANCODE_KP_ENTER), MenuKey::accept},
                               {key_button(SDL_SCANCODE_SPACE), MenuKey::accept},
                               {pad_button(SDL_CONTROLLER_BUTTON_A), MenuKey::accept},
                               {key_button(SDL_SCANCODE_ESCAPE), MenuKey::back},
                               {mouse_button(SDL_BUTTON_RIGHT), MenuKey::back},
                               {mouse_button(SDL_BUTTON_X1), MenuKey::back},
                               {pad_button(SDL_CONTROLLER_BUTTON_B), MenuKey::back},
                               {pad_button(SDL_CONTROLLER_BUTTON_START), MenuKey::pause},
                               {key_button(SDL_SCANCODE_Q), MenuKey::previous_tab},
                               {key_button(SDL_SCANCODE_PAGEUP), MenuKey::previous_tab},
                               {pad_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), MenuKey::previous_tab},
                               {key_button(SDL_SCANCODE_E), MenuKey::next_tab},
                               {key_button(SDL_SCANCODE_TAB), MenuKey::next_tab},
                               {key_button(SDL_SCANCODE_PAGEDOWN), MenuKey::next_tab},
                               {pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), MenuKey::next_tab},
                               {key_button(SDL_SCANCODE_R), MenuKey::retry},
                               {pad_button(SDL_CONTROLLER_BUTTON_Y), MenuKey::retry},
                               {key_button(SDL_SCANCODE_DELETE), MenuKey::clear},
                               {key_button(SDL_SCANCODE_BACKSPACE), MenuKey::clear},
                               {pad_button(SDL_CONTROLLER_BUTTON_X), MenuKey::clear},
                               {key_button(SDL_SCANCODE_1), MenuKey::first},
                               {key_button(SDL_SCANCODE_KP_1), MenuKey::first},
                               {key_button(SDL_SCANCODE_2), MenuKey::second},
                               {key_button(SDL_SCANCODE_KP_2), MenuKey::second},
                               {key_button(SDL_SCANCODE_3), MenuKey::third},
                               {key_button(SDL_SCANCODE_KP_3), MenuKey::third}});

constexpr float first_repeat = 0.35f;  // s

// Slow enough at first to stop on a row, and then quick enough to cross a slider.
float wait_to_repeat(float seconds_held) {
    return glm::mix(0.12f, 0.03f, saturate((seconds_held - first_repeat) / 1.5f));
}

}  // namespace

void MenuKeys::start(view::Button button, MenuKey key, Keys& keys) {
    keys.push_back(key);
    repeat_.reset();
    if (key <= MenuKey::right) repeat_ = {.button = button, .key = key, .next = first_repeat};
}

void MenuKeys::press(view::Button button, bool shifted, Keys& keys) {
    const auto found = std::ranges::find(menu_buttons, button, &MenuButton::button);
    if (found == menu_buttons.end()) return;
    start(button, shifted && button == key_button(SDL_SCANCODE_TAB) ? MenuKey::previous_tab : found->key,
          keys);
}

void MenuKeys::release(view::Button button) {
    if (repeat_ && repeat_->button == button) repeat_.reset();
}

void MenuKeys::rest() {
    repeat_.reset();
    leaning_.reset();
    stick_is_stale_ = true;
}

// A direction holds until the stick is well out of it, so that a thumb near a diagonal makes one move.
void MenuKeys::lean(glm::vec2 tilt, Keys& keys) {
    constexpr float engaged = 0.6f, let_go = 0.35f;
    const std::array reach{tilt.y, -tilt.y, -tilt.x, tilt.x};  // in the order of MenuKey
    const auto furthest = std::ranges::max_element(reach);
    stick_is_stale_ = stick_is_stale_ && *furthest > let_go;
    if (leaning_ && reach[static_cast<std::size_t>(*leaning_)] < let_go) {
        leaning_.reset();
        release({});
    }
    if (leaning_ || stick_is_stale_ || *furthest < engaged) return;
    leaning_ = static_cast<MenuKey>(furthest - reach.begin());
    start({}, *leaning_, keys);
}

void MenuKeys::step(glm::vec2 tilt, float seconds, Keys& keys) {
    lean(tilt, keys);
    if (!repeat_) return;
    // The frame that brought the press counts for nothing, and none brings more than one repeat.
    if (repeat_->held >= repeat_->next) {
        keys.push_back(repeat_->key);
        repeat_->next = std::max(repeat_->next + wait_to_repeat(repeat_->held), repeat_->held);
    }
    repeat_->held += seconds;
}

}  // namespace swathe::platform
