#pragma once

#include <algorithm>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "view/bindings.hpp"

namespace swathe::view {

// These are not rebound, so the menus can always be worked. `clear` empties a binding or resets a setting.
enum class MenuKey : std::uint8_t {
    up,
    down,
    left,
    right,
    accept,
    back,
    pause,
    previous_tab,
    next_tab,
    retry,
    clear,
    first,
    second,
    third
};

// What the player did since the last frame, as a menu sees it.
struct MenuInput {
    // In order; a direction that is held repeats. Escape is `back`, and Start is `pause`.
    std::vector<MenuKey> keys;
    std::optional<Button> pressed;  // the first that can be bound, whatever else it means
    glm::vec2 pointer{0.0f};        // as an anchor: from -1, -1 at the top left to 1, 1
    bool pointer_moved = false;
    bool clicked = false, dragging = false;  // the left button went down; it is down
    int wheel = 0;                           // notches upward

    [[nodiscard]] bool asks_to_stop() const {
        return std::ranges::any_of(keys,
                                   [](MenuKey key) { return key == MenuKey::back || key == MenuKey::pause; });
    }
};

}  // namespace swathe::view
