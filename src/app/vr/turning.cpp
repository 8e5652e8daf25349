#include "app/vr/turning.hpp"

#include "core/math.hpp"
#include "platform/sticks.hpp"

namespace swathe::app {

void Turning::follow(glm::vec2 stick, float seconds) {
    const bool sideways = std::abs(stick.x) > std::abs(stick.y);
    if (settings_.turning == view::Headgear::Turning::smooth) {
        if (sideways)
            rate_ = -platform::past_dead_zone({stick.x, 0.0f}, stick_dead_zone).x * settings_.turn_speed;
        constexpr float longest = 0.1f;  // s; nobody meant to turn through a stall
        yaw_ = wrap_degrees(yaw_ + rate_ * std::min(seconds, longest));
    } else if (snapped_) {
        snapped_ = std::abs(stick.x) > come_back;
    } else if (sideways && std::abs(stick.x) > pushed_over) {
        snapped_ = true;
        yaw_ = wrap_degrees(yaw_ - std::copysign(settings_.snap_angle, stick.x));
    }
}

}  // namespace swathe::app
