#pragma once

#include <glm/vec2.hpp>

#include "view/preferences.hpp"

namespace swathe::app {

inline constexpr float stick_dead_zone = 0.18f;
inline constexpr float pushed_over = 0.7f, come_back = 0.35f;  // shares of a stick's throw

// Turns the room by a stick, in snaps or smoothly.
class Turning {
public:
    // It goes on reading `settings`.
    explicit Turning(const view::Headgear& settings) : settings_(settings) {}

    // Each frame, call rest(), and then follow() if the stick may turn the room.
    void rest() { rate_ = 0.0f; }
    void follow(glm::vec2 stick, float seconds);
    void face_forward() { yaw_ = 0.0f; }

    [[nodiscard]] float yaw() const { return yaw_; }
    // Degrees a second, in a smooth turn.
    [[nodiscard]] float rate() const { return rate_; }

private:
    const view::Headgear& settings_;
    float yaw_ = 0.0f, rate_ = 0.0f;
    bool snapped_ = false;  // and the stick has not yet come back
};

}  // namespace swathe::app
