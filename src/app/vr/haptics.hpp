#pragma once

#include "view/rumble.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::app {

// What each hand feels: its own weapon, and whatever happens to the whole body.
class Haptics {
public:
    struct Strengths {
        float blade = 0.0f, gun = 0.0f;  // from 0 to 1
    };

    // Call after every tick.
    void follow(const game::Game& game);
    void feel(const game::Event& event, glm::vec3 player);
    // The tick of a menu's button, or a slider's sample.
    void tap(bool blade_hand, float strength);
    // Until the next tick.
    void hush();
    // Call every frame.
    [[nodiscard]] Strengths advance(float seconds);

private:
    view::Rumble blade_, gun_;
};

}  // namespace swathe::app
