#pragma once

#include <bitset>
#include <memory>
#include <string>
#include <vector>

#include "game/command.hpp"
#include "view/menu_input.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::view {
struct Preferences;
}

namespace swathe::platform {

// What was asked of the program itself since the last poll.
struct Requests {
    bool close = false;  // the window
    bool focus_lost = false;
    bool pad_lost = false;  // the one in hand was unplugged
    bool toggle_full_screen = false;
    std::bitset<4> overlay_keys;       // F3, F6, F7 and F8
    std::vector<std::string> dropped;  // paths
    view::MenuInput menu;              // in play, only `back` from Escape, and `pause`
};

// Turns the keyboard, mouse and pads into commands and menu keys. Keys are physical, so WASD is in the same
// place in any layout. It must not outlive the Window.
class Input {
public:
    // It goes on reading `preferences`, so a change applies at once.
    explicit Input(const view::Preferences& preferences);
    ~Input();
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    // Call every frame, with the real seconds since the last. Unless `playing`, all goes to the menus.
    Requests poll(bool playing, float seconds);
    [[nodiscard]] const view::Prompts& prompts() const;
    // Yaw and pitch as of the last poll, which may be newer than the last tick.
    [[nodiscard]] glm::vec2 look() const;
    // The angle of the cut, once one has been chosen in focus. It too may be newer than the last tick.
    [[nodiscard]] std::optional<float> blade_angle() const;
    // A magnified view turns that much more slowly, so the mouse moves the picture as far as ever.
    void set_zoom(float zoom);
    // Faces forward, with the first weapon in hand.
    void start_run();
    // Call before every tick. A tap shorter than a tick still shows in one command.
    [[nodiscard]] game::Command take_command();
    // Call after every tick, for aim assist, rumble and the ends of toggles.
    void follow(const game::Game& game);

private:
    class Devices;
    std::unique_ptr<Devices> devices_;
};

}  // namespace swathe::platform
