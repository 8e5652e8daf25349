#include "platform/input.hpp"

#include <SDL_events.h>

#include <utility>

#include "view/preferences.hpp"

namespace swathe::platform {
namespace {

using game::Control;

constexpr std::size_t mouse = SDL_NUM_SCANCODES;

struct Binding {
    std::size_t button;
    Control control;
};
constexpr std::array<Binding, 11> bindings{{{SDL_SCANCODE_SPACE, Control::jump},
                                            {SDL_SCANCODE_LSHIFT, Control::sprint},
                                            {SDL_SCANCODE_RSHIFT, Control::sprint},
                                            {SDL_SCANCODE_E, Control::dash},
                                            {mouse + SDL_BUTTON_X1, Control::dash},
                                            {SDL_SCANCODE_LCTRL, Control::crouch},
                                            {SDL_SCANCODE_C, Control::crouch},
                                            {SDL_SCANCODE_R, Control::reload},
                                            {SDL_SCANCODE_F5, Control::reshape},
                                            {mouse + SDL_BUTTON_LEFT, Control::fire},
                                            {mouse + SDL_BUTTON_RIGHT, Control::alt}}};

struct Slot {
    SDL_Scancode key;
    Control weapon;
};
// In the order that the wheel goes through them.
constexpr std::array<Slot, 3> slots{
    {{SDL_SCANCODE_1, Control::rifle}, {SDL_SCANCODE_2, Control::raygun}, {SDL_SCANCODE_3, Control::blade}}};
constexpr std::size_t blade_slot = 2;

void request(const SDL_Keysym& key, Requests& requests) {
    const bool enter = key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER;
    const bool alt = (key.mod & KMOD_ALT) != 0;
    // The screen names Q, so that one goes by its label wherever the layout has one.
    const bool latin = key.sym >= SDLK_a && key.sym <= SDLK_z;
    requests.quit |= latin ? key.sym == SDLK_q : key.scancode == SDL_SCANCODE_Q;
    requests.toggle_pause ^= key.scancode == SDL_SCANCODE_ESCAPE || key.scancode == SDL_SCANCODE_P;
    requests.restart |= enter && !alt;
    requests.toggle_full_screen ^= key.scancode == SDL_SCANCODE_F11 || (enter && alt);
    constexpr std::array overlay_keys{SDL_SCANCODE_F3, SDL_SCANCODE_F6, SDL_SCANCODE_F7, SDL_SCANCODE_F8};
    for (std::size_t i = 0; i < overlay_keys.size(); ++i) {
        if (key.scancode == overlay_keys[i]) requests.overlay_keys.flip(i);
    }
}

}  // namespace

void Input::set(std::size_t button, bool down) {
    if (button >= down_.size()) return;
    down_[button] = down;
    if (down) tapped_.set(button);
}

void Input::start_run() {
    look_ = {};
    slot_ = reported_slot_ = gun_slot_ = 0;
    zoom_ = 1.0f;
}

bool Input::focusing() const {
    return slot_ == blade_slot && down_[mouse + SDL_BUTTON_RIGHT];
}

void Input::choose_weapon(const SDL_Event& event) {
    const SDL_Scancode key =
        event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
    const int wheel = event.type == SDL_MOUSEWHEEL ? event.wheel.y : 0;
    if (key == SDL_SCANCODE_F) slot_ = slot_ == blade_slot ? gun_slot_ : blade_slot;
    if (wheel != 0) slot_ = (slot_ + (wheel > 0 ? slots.size() - 1 : 1)) % slots.size();
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        if (slots[slot].key == key) slot_ = slot;
    }
    if (slot_ != blade_slot) gun_slot_ = slot_;
}

// In focus the mouse pushes a stick with a short throw, so that a new direction takes over at once.
void Input::move_mouse(glm::vec2 degrees_moved) {
    constexpr float stick_throw = 7.0f;  // degrees that the same push would have turned the view
    constexpr float dead_zone = 0.5f;
    if (!focusing()) {
        look_ -= degrees_moved / zoom_;
        look_ = {wrap_degrees(look_.x), std::clamp(look_.y, -tuning_.pitch_limit, tuning_.pitch_limit)};
        return;
    }
    stick_ += glm::vec2(degrees_moved.x, -degrees_moved.y);
    const float push = glm::length(stick_);
    if (push > stick_throw) stick_ *= stick_throw / push;
    if (push > dead_zone) blade_angle_ = degrees(std::atan2(stick_.y, stick_.x));
}

void Input::handle(const SDL_Event& event, bool playing, Requests& requests) {
    if (playing) choose_weapon(event);
    if (!focusing()) {
        stick_ = {};
        blade_angle_.reset();
    }
    switch (event.type) {
        case SDL_QUIT: requests.close = true; break;
        case SDL_DROPFILE:
            requests.dropped.emplace_back(event.drop.file);
            SDL_free(event.drop.file);
            break;
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
            requests.focus_lost = true;
            down_.reset();
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) break;
            set(event.key.keysym.scancode, event.type == SDL_KEYDOWN);
            if (event.type == SDL_KEYDOWN) request(event.key.keysym, requests);
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            // The click that resumes the game does not fire as well.
            set(mouse + event.button.button, playing && event.type == SDL_MOUSEBUTTONDOWN);
            requests.clicked |= event.type == SDL_MOUSEBUTTONDOWN;
            break;
        case SDL_MOUSEMOTION:
            if (playing)
                move_mouse(glm::vec2(event.motion.xrel, event.motion.yrel) * view::Handling().sensitivity);
            break;
        default: break;
    }
}

Requests Input::poll(bool playing) {
    Requests requests;
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) handle(event, playing, requests);
    if (!playing) tapped_.reset();
    return requests;
}

game::Command Input::take_command() {
    // A button let go and pressed again since the last tick is reported up now and down next, as two presses.
    const Buttons pressed_again = tapped_ & reported_;
    reported_ = (down_ | tapped_) & ~pressed_again;
    tapped_ = pressed_again;

    const auto either = [this](SDL_Scancode first, SDL_Scancode second) {
        return reported_[first] || reported_[second] ? 1.0f : 0.0f;
    };
    game::Command command{
        .move = {either(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) - either(SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
                 either(SDL_SCANCODE_W, SDL_SCANCODE_UP) - either(SDL_SCANCODE_S, SDL_SCANCODE_DOWN)},
        .yaw = look_.x,
        .pitch = look_.y,
        .blade_angle = blade_angle()};
    if (std::exchange(reported_slot_, slot_) != slot_) command.held.set(slots[slot_].weapon);
    for (const Binding& binding : bindings) {
        if (reported_[binding.button]) command.held.set(binding.control);
    }
    return command;
}

}  // namespace swathe::platform
