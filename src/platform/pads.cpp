#include "platform/pads.hpp"

#include <SDL.h>

#include <utility>

#include "core/math.hpp"
#include "platform/button_codes.hpp"
#include "platform/sticks.hpp"

namespace swathe::platform {
namespace {

constexpr float full_tilt = SDL_JOYSTICK_AXIS_MAX;
constexpr float deliberate_tilt = 0.3f;  // more than a stick drifts

}  // namespace

// Where pads cannot be had, there are simply none. Those already plugged in arrive as events, like any other.
Pads::Pads() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Pads::~Pads() {
    if (!started_ || SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0) return;
    for (SDL_GameController* pad : pads_) SDL_GameControllerClose(pad);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::plug_in(int index) {
    SDL_GameController* pad = SDL_GameControllerOpen(index);
    if (pad == nullptr) return;
    if (std::ranges::count(pads_, pad) > 0) {
        SDL_GameControllerClose(pad);  // announced twice, and opening counts
        return;
    }
    pads_.push_back(pad);
    if (current_ == nullptr) current_ = pad;
}

Pads::News Pads::unplug(SDL_GameController* pad) {
    std::erase(pads_, pad);
    const bool was_current = pad == current_;
    SDL_GameControllerClose(pad);
    if (!was_current) return {};
    current_ = pads_.empty() ? nullptr : pads_.back();
    pulled_ = {};
    shaking_ = false;
    return {.changed_hands = true, .lost = std::exchange(in_hand_, false)};
}

Pads::News Pads::pick_up(SDL_GameController* pad) {
    in_hand_ = true;
    if (pad == current_) return {};
    shake(0.0f, 0.0f);
    current_ = pad;
    pulled_ = {};
    return {.changed_hands = true};
}

void Pads::put_down() {
    in_hand_ = std::max(glm::length(left_stick()), glm::length(right_stick())) > deliberate_tilt;
}

Pads::News Pads::move(SDL_GameController* pad, const SDL_ControllerAxisEvent& axis) {
    const float value = static_cast<float>(axis.value) / full_tilt;
    const bool left = axis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (!left && axis.axis != SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
        return std::abs(value) > deliberate_tilt ? pick_up(pad) : News{};

    bool& pulled = pulled_[left ? 0 : 1];
    const bool was_down = pad == current_ && pulled;
    const bool down = is_pulled(value, was_down);
    if (down == was_down) return {};
    News news = down ? pick_up(pad) : News{};
    news.button = left ? left_trigger : right_trigger;
    news.down = pulled = down;
    return news;
}

Pads::News Pads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(event.cdevice.which);
        return {};
    }
    // Every other event of a pad has the same beginning.
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.cdevice.which);
    if (std::ranges::count(pads_, pad) == 0) return {};
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) return unplug(pad);
    if (event.type == SDL_CONTROLLERAXISMOTION) return move(pad, event.caxis);

    const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
    if (!down && pad != current_) return {};
    News news = down ? pick_up(pad) : News{};
    news.button = view::Button{Device::pad, event.cbutton.button};
    news.down = down;
    return news;
}

glm::vec2 Pads::tilt(SDL_GameControllerAxis x, SDL_GameControllerAxis y) const {
    return glm::vec2(SDL_GameControllerGetAxis(current_, x), -SDL_GameControllerGetAxis(current_, y)) /
           full_tilt;
}

PadFamily Pads::family() const {
    switch (current_ == nullptr ? SDL_CONTROLLER_TYPE_UNKNOWN : SDL_GameControllerGetType(current_)) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5: return PadFamily::playstation;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadFamily::nintendo;
        default: return PadFamily::xbox;
    }
}

std::string_view Pads::name() const {
    if (current_ == nullptr) return {};
    const char* name = SDL_GameControllerName(current_);
    return name != nullptr ? name : "Pad";
}

void Pads::shake(float heavy, float light) {
    constexpr Uint32 milliseconds = 150;
    const bool shaking = heavy > 0.0f || light > 0.0f;
    if (current_ == nullptr || (!std::exchange(shaking_, shaking) && !shaking)) return;
    // In coarse steps, since SDL sends only changes, and a wireless pad falls behind one for every frame.
    const auto speed = [](float share) {
        constexpr float steps = 32.0f;
        return static_cast<Uint16>(std::ceil(saturate(share) * steps) / steps * 0xFFFF);
    };
    SDL_GameControllerRumble(current_, speed(heavy), speed(light), milliseconds);
}

}  // namespace swathe::platform
