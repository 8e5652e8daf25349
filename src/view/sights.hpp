#pragma once

#include <utility>

#include "core/math.hpp"
#include "core/time.hpp"

namespace swathe::view {

// How far the rifle's sights have come up. Unlike a spring it arrives, so they end exactly on the aim point.
class Sights {
public:
    static constexpr float magnification = 1.6f;

    // Call after every tick.
    void follow(bool raised) {
        constexpr float seconds = 0.16f;
        last_ = std::exchange(progress_, saturate(progress_ + tick_seconds / (raised ? seconds : -seconds)));
    }
    // From 0 to 1.
    [[nodiscard]] float raised(float lag) const {
        return glm::smoothstep(0.0f, 1.0f, glm::mix(progress_, last_, lag));
    }

private:
    float progress_ = 0.0f, last_ = 0.0f;
};

}  // namespace swathe::view
