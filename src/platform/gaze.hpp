#pragma once

#include <glm/vec2.hpp>
#include <optional>

namespace swathe::platform {

// Where the player looks, and the angle at which they hold the blade in focus. Turns are in degrees,
// rightward and upward.
struct Gaze {
    glm::vec2 look{0.0f};  // yaw and pitch
    float zoom = 1.0f;
    float pitch_limit = 0.0f;
    glm::vec2 push{0.0f};  // of the mouse, in focus
    std::optional<float> blade_angle;

    void turn(glm::vec2 by);
    void push_blade(glm::vec2 by);
    void tilt_blade(glm::vec2 tilt);
    void leave_focus();
};

}  // namespace swathe::platform
