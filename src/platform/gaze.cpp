#include "platform/gaze.hpp"

#include "core/math.hpp"

namespace swathe::platform {

void Gaze::turn(glm::vec2 by) {
    look = {wrap_degrees(look.x - by.x), std::clamp(look.y + by.y, -pitch_limit, pitch_limit)};
}

// The mouse pushes a stick with a short throw, so that a new direction takes over at once.
void Gaze::push_blade(glm::vec2 by) {
    constexpr float stick_throw = 7.0f;  // degrees that the same push would have turned the view
    constexpr float dead_zone = 0.5f;
    push += by;
    const float length = glm::length(push);
    if (length > stick_throw) push *= stick_throw / length;
    if (length > dead_zone) blade_angle = degrees(std::atan2(push.y, push.x));
}

// A stick that is let go wobbles about the middle, so the angle stays as it was further out.
void Gaze::tilt_blade(glm::vec2 tilt) {
    if (glm::length(tilt) > 0.4f) blade_angle = degrees(std::atan2(tilt.y, tilt.x));
}

void Gaze::leave_focus() {
    push = {};
    blade_angle.reset();
}

}  // namespace swathe::platform
