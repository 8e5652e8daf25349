#include "platform/input.hpp"

#include <SDL_events.h>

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

void request(const SDL_Keysym& key, Requests& requests) {
    const bool enter = key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER;
    const bool alt = (key.mod & KMOD_ALT) != 0;
    // The screen names Q, so that one goes by its label wherever the layout has one.
    const bool latin = key.sym >= SDLK_a && key.sym <= SDLK_z;
    requests.quit |= latin ? key.sym == SDLK_q : key.scancode == SDL_SCANCODE_Q;
    requests.toggle_pause ^= key.scancode == SDL_SCANCODE_ESCAPE || key.scancode == SDL_SCANCODE_P;
    requests.restart |= enter && !alt;
    requests.toggle_full_screen ^= key.scancode == SDL_SCANCODE_F11 || (enter && alt);
}

}  // namespace

void Input::set(std::size_t button, bool down) {
    if (button >= down_.size()) return;
    down_[button] = down;
    if (down) tapped_.set(button);
}

void Input::handle(const SDL_Event& event, bool playing, Requests& requests) {
    switch (event.type) {
        case SDL_QUIT: requests.close = true; break;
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
            if (!playing) break;
            look_ -= glm::vec2(event.motion.xrel, event.motion.yrel) * tuning_.mouse_sensitivity;
            look_ = {wrap_degrees(look_.x), std::clamp(look_.y, -tuning_.pitch_limit, tuning_.pitch_limit)};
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
        .pitch = look_.y};
    for (const Binding& binding : bindings) {
        if (reported_[binding.button]) command.held.set(binding.control);
    }
    return command;
}

}  // namespace swathe::platform
