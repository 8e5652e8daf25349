#pragma once

#include <glm/vec2.hpp>

#include "view/preferences.hpp"

// What a pad's analogue parts mean. A tilt is rightward and upward, and 1 at the rim.
namespace swathe::platform {

// Keeps the direction, and stretches what lies between the dead zone and the rim over 0 to 1.
[[nodiscard]] glm::vec2 past_dead_zone(glm::vec2 tilt, float dead_zone);

// A trigger lets go at a lighter pull than it bites at, so that a finger near the point does not chatter.
[[nodiscard]] constexpr bool is_pulled(float pull, bool was_pulled) {
    return pull > (was_pulled ? 0.15f : 0.25f);
}

// Turns the look stick's tilt into degrees, the same in a second at any frame rate.
class LookStick {
public:
    // Rightward and upward. `tilt` is past the dead zone.
    [[nodiscard]] glm::vec2 turn(glm::vec2 tilt, const view::PadHandling& handling, float seconds);

private:
    float at_the_side_ = 0.0f;  // s for which it has been hard over; negative to the left
};

}  // namespace swathe::platform
