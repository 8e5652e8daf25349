#pragma once

#include <chrono>

#include "platform/input.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {
class Menus;
}

namespace swathe::app {

class Run;
class Showpiece;

// What a frame is of.
struct Subject {
    Run& run;
    Showpiece* showpiece;  // under the title, and then the run is its
    float lag;
    bool own_eyes;  // the run is the player's, rather than one that they watch
    const ui::Menus& menus;
};

// How the player sees the game and works it: at a desk, or in a headset. Each frame is awaited, polled and
// then drawn.
class Seat {
public:
    virtual ~Seat() = default;

    // Returns the real seconds since the last. Frames `in_play` may come faster than a menu needs.
    virtual double await_frame(bool in_play) = 0;
    // Unless `playing`, all goes to the menus.
    virtual platform::Requests poll(bool playing, float seconds) = 0;
    virtual void draw(const Subject& subject) = 0;
    // In place of draw(), while there is no game.
    virtual void draw_sign(const view::DrawList& sign) = 0;

    virtual void start_run() = 0;
    // Before a tick that ends that `share` of the way from the last frame to this one.
    [[nodiscard]] virtual game::Command take_command(float share) = 0;
    // After it.
    virtual void follow(const game::Game& game) = 0;
    virtual void recentre() {}
    virtual void measure_height() {}

    [[nodiscard]] virtual const view::Prompts& prompts() const = 0;
    [[nodiscard]] virtual glm::ivec2 menu_pixels() const = 0;
    [[nodiscard]] virtual bool has_focus() const = 0;
    // Nobody can see or steer, so time stands still.
    [[nodiscard]] virtual bool is_empty() const { return false; }
    // How long a loading screen may go without a frame.
    [[nodiscard]] virtual std::chrono::milliseconds patience() const = 0;
    // Throws InputError if the player did not leave, but was cut off.
    virtual void check_parting() const {}
};

}  // namespace swathe::app
