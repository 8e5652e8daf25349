#pragma once

#include <bitset>

#include "game/command.hpp"
#include "game/tuning.hpp"

union SDL_Event;

namespace swathe::platform {

// What was asked of the program itself since the last poll.
struct Requests {
    bool close = false;  // the window
    bool quit = false;   // by key, which only a screen that offers it obeys
    bool toggle_pause = false;
    bool focus_lost = false;
    bool clicked = false;
    bool restart = false;
    bool toggle_full_screen = false;
};

// Turns the keyboard and mouse into commands. Keys are physical, so WASD is in the same place in any layout.
class Input {
public:
    explicit Input(const game::PlayerTuning& tuning) : tuning_(tuning) {}

    // Call every frame. Unless `playing`, the mouse does not turn the view and presses are not kept.
    Requests poll(bool playing);
    // Yaw and pitch as of the last poll, which may be newer than the last tick.
    [[nodiscard]] glm::vec2 look() const { return look_; }
    void face_forward() { look_ = {}; }
    // Call every tick. A tap shorter than a tick still shows in one command.
    [[nodiscard]] game::Command take_command();

private:
    // Scancodes, then mouse buttons.
    using Buttons = std::bitset<520>;

    void handle(const SDL_Event& event, bool playing, Requests& requests);
    void set(std::size_t button, bool down);

    const game::PlayerTuning& tuning_;
    glm::vec2 look_{0.0f};
    Buttons down_, tapped_, reported_;
};

}  // namespace swathe::platform
