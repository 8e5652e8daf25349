#pragma once

#include "core/math.hpp"

namespace swathe::app {

// Closes in on motion that the eyes see and the ears do not feel, and so never on walking in the room.
class Vignette {
public:
    // `speed` is the room's, in m/s, and `turning` in degrees a second.
    void follow(float speed, float turning, float seconds) {
        constexpr float full_speed = 12.0f, full_turn = 90.0f;
        constexpr float closing = 14.0f, opening = 3.5f;  // 1/s; a flicker would be worse than none
        const float wanted = saturate(std::max(std::sqrt(speed / full_speed), std::abs(turning) / full_turn));
        closed_ = glm::mix(wanted, closed_, std::exp(-(wanted > closed_ ? closing : opening) * seconds));
    }
    // From 0 to 1.
    [[nodiscard]] float closed() const { return closed_; }

private:
    float closed_ = 0.0f;
};

}  // namespace swathe::app
