#pragma once

#include "core/math.hpp"

namespace swathe::view {

// Critically damped and solved exactly, so that a frame can read it at any moment within a tick.
class Spring {
public:
    // The rate is in rad/s; a kick peaks after one over it.
    explicit Spring(float rate) : rate_(rate) {}

    // Sends it from rest out to `peak`.
    void kick(glm::vec3 peak) { velocity_ += peak * (rate_ * std::numbers::e_v<float>); }
    void displace(glm::vec3 by) { offset_ += by; }
    void pull_to(glm::vec3 target) {
        offset_ += target_ - target;
        target_ = target;
    }
    void advance(float seconds) {
        const glm::vec3 drift = velocity_ + rate_ * offset_;
        // Rounding the last of it away avoids denormal numbers.
        const float decay =
            length_squared(offset_) + length_squared(velocity_) > 1e-12f ? std::exp(-rate_ * seconds) : 0.0f;
        offset_ = (offset_ + drift * seconds) * decay;
        velocity_ = (velocity_ - rate_ * drift * seconds) * decay;
    }
    [[nodiscard]] glm::vec3 after(float seconds) const {
        return target_ + (offset_ + (velocity_ + rate_ * offset_) * seconds) * std::exp(-rate_ * seconds);
    }

private:
    float rate_;
    glm::vec3 target_{0.0f}, offset_{0.0f}, velocity_{0.0f};
};

}  // namespace swathe::view
