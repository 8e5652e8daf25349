#pragma once

#include "view/menu_input.hpp"

namespace swathe::platform {

// Turns buttons and the left stick into what a menu understands, and repeats a direction that is held.
class MenuKeys {
public:
    using Keys = std::vector<view::MenuKey>;

    void press(view::Button button, bool shifted, Keys& keys);
    void release(view::Button button);
    // Call every frame that a menu is up.
    void step(glm::vec2 tilt, float seconds, Keys& keys);
    // Whatever is held now does nothing until it has been let go.
    void rest();

private:
    struct Repeat {
        view::Button button;  // none for the stick
        view::MenuKey key;
        float held = 0.0f, next = 0.0f;  // s
    };

    void start(view::Button button, view::MenuKey key, Keys& keys);
    void lean(glm::vec2 tilt, Keys& keys);

    std::optional<Repeat> repeat_;
    std::optional<view::MenuKey> leaning_;
    bool stick_is_stale_ = false;
};

}  // namespace swathe::platform
