#pragma once

#include <bitset>
#include <string>
#include <vector>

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
    std::bitset<4> overlay_keys;       // F3, F6, F7 and F8
    std::vector<std::string> dropped;  // paths
};

// Turns the keyboard and mouse into commands. Keys are physical, so WASD is in the same place in any layout.
class Input {
public:
    explicit Input(const game::PlayerTuning& tuning) : tuning_(tuning) {}

    // Call every frame. Unless `playing`, the mouse does not turn the view and presses are not kept.
    Requests poll(bool playing);
    // Yaw and pitch as of the last poll, which may be newer than the last tick.
    [[nodiscard]] glm::vec2 look() const { return look_; }
    // The angle of the cut, once the mouse has chosen one in focus. It too may be newer than the last tick.
    [[nodiscard]] std::optional<float> blade_angle() const {
        return focusing() ? blade_angle_ : std::nullopt;
    }
    // A magnified view turns that much more slowly, so the mouse moves the picture as far as ever.
    void set_zoom(float zoom) { zoom_ = zoom; }
    // Faces forward, with the first weapon in hand.
    void start_run();
    // Call every tick. A tap shorter than a tick still shows in one command.
    [[nodiscard]] game::Command take_command();

private:
    // Scancodes, then mouse buttons.
    using Buttons = std::bitset<520>;

    void handle(const SDL_Event& event, bool playing, Requests& requests);
    void set(std::size_t button, bool down);
    void choose_weapon(const SDL_Event& event);
    void move_mouse(glm::vec2 degrees_moved);
    [[nodiscard]] bool focusing() const;

    const game::PlayerTuning& tuning_;
    glm::vec2 look_{0.0f};
    Buttons down_, tapped_, reported_;
    std::size_t slot_ = 0, reported_slot_ = 0;  // of the weapon in hand
    std::size_t gun_slot_ = 0;                  // of the last gun that was
    float zoom_ = 1.0f;
    glm::vec2 stick_{0.0f};  // where the mouse has pushed it in focus, rightward and upward
    std::optional<float> blade_angle_;
};

}  // namespace swathe::platform
