#pragma once

#include <array>
#include <span>

#include "game/events.hpp"

namespace swathe::game {
class RayGun;
}

namespace swathe::view {

// A pad's two motors, from 0 to 1. The heavy one thuds, and the light one buzzes.
struct Motors {
    float heavy = 0.0f, light = 0.0f;

    bool operator==(const Motors&) const = default;
};

// What the hands feel: pulses that die away, over the ray gun's hum. The strongest sets each motor, so a
// thousand kills feel no worse than one blow, and a blow is always felt through them.
class Rumble {
public:
    struct Pulse {
        Motors peak;
        float seconds = 0.0f;
        float age = 0.0f;

        [[nodiscard]] Motors now() const;
    };

    // Call both after every tick.
    void feel(std::span<const game::Event> events, glm::vec3 player);
    void hum_with(const game::RayGun& gun);
    void add(const Pulse& pulse);
    // Until the next tick. A death is left to die away, since a menu always follows it.
    void hush();
    // Call every frame. A pulse shows at its peak once, however long the frame.
    [[nodiscard]] Motors advance(float seconds);

private:
    std::array<Pulse, 8> pulses_{};
    Motors hum_;
    bool dying_ = false;
};

}  // namespace swathe::view
