#pragma once

#include <SDL_events.h>

#include <glm/vec2.hpp>
#include <vector>

#include "platform/labels.hpp"

namespace swathe::platform {

// Every pad that is plugged in. Only the one that was touched last is listened to.
class Pads {
public:
    // What one event came to.
    struct News {
        bool changed_hands = false;  // so whatever the last pad held is let go
        bool lost = false;           // the one in hand was unplugged
        std::optional<view::Button> button;
        bool down = false;
    };

    Pads();
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    News handle(const SDL_Event& event);
    // The keyboard or mouse was touched. A pad that is being pushed stays in hand.
    void put_down();

    [[nodiscard]] bool in_hand() const { return in_hand_; }
    // Rightward and upward. Zero unless it is in hand, so that a worn pad on the desk moves nothing.
    [[nodiscard]] glm::vec2 left_stick() const {
        return in_hand_ ? tilt(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY) : glm::vec2(0.0f);
    }
    [[nodiscard]] glm::vec2 right_stick() const {
        return in_hand_ ? tilt(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY) : glm::vec2(0.0f);
    }
    [[nodiscard]] PadFamily family() const;
    // Empty with none plugged in.
    [[nodiscard]] std::string_view name() const;
    // Each from 0 to 1. Call every frame, since it lasts only a moment.
    void shake(float heavy, float light);

private:
    [[nodiscard]] glm::vec2 tilt(SDL_GameControllerAxis x, SDL_GameControllerAxis y) const;
    void plug_in(int index);
    News unplug(SDL_GameController* pad);
    News pick_up(SDL_GameController* pad);
    News move(SDL_GameController* pad, const SDL_ControllerAxisEvent& axis);

    bool started_ = false;
    std::vector<SDL_GameController*> pads_;
    SDL_GameController* current_ = nullptr;
    bool in_hand_ = false;
    std::array<bool, 2> pulled_{};  // the triggers
    bool shaking_ = false;
};

}  // namespace swathe::platform
