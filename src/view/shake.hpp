#pragma once

#include "core/math.hpp"

namespace swathe::view {

// A vibration that dies away. Like a Spring, it can be read at any moment within a tick.
class Shake {
public:
    // The stronger of two shakes wins, so that many at once are no worse than one.
    void raise_to(float strength) { strength_ = std::max(strength_, strength); }
    void advance(float seconds) {
        constexpr float faintest = 1e-3f;
        phase_ = glm::fract(phase_ + seconds);
        strength_ = strength_ > faintest ? strength_ * std::exp(-decay * seconds) : 0.0f;
    }
    // Each axis stays within the strength.
    [[nodiscard]] glm::vec3 after(float seconds) const {
        // Whole numbers of hertz let the phase wrap, and primes keep the axes out of step.
        const auto wave = [&](glm::vec3 hertz) {
            const glm::vec3 angle = 2.0f * pi * (phase_ + seconds) * hertz;
            return glm::vec3(std::sin(angle.x), std::cos(angle.y), std::sin(angle.z));
        };
        return (0.65f * wave({13.0f, 11.0f, 7.0f}) + 0.35f * wave({19.0f, 23.0f, 17.0f})) * strength_ *
               std::exp(-decay * seconds);
    }

private:
    static constexpr float decay = 9.0f;  // 1/s

    float strength_ = 0.0f, phase_ = 0.0f;
};

}  // namespace swathe::view
