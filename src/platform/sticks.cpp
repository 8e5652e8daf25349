#include "platform/sticks.hpp"

#include "core/math.hpp"

namespace swathe::platform {
namespace {

// A stick held hard over turns faster and faster, so that a speed fit for aiming still turns you round.
// Returns the seconds' worth of turn that this has added: the area under a ramp.
float gained_by(float seconds_hard_over) {
    constexpr float delay = 0.15f, ramp = 0.3f;  // s
    constexpr float most = 0.6f;                 // share of the speed
    const float since = std::max(seconds_hard_over - delay, 0.0f);
    return most * (since < ramp ? 0.5f * square(since) / ramp : since - 0.5f * ramp);
}

}  // namespace

glm::vec2 past_dead_zone(glm::vec2 tilt, float dead_zone) {
    constexpr float rim = 0.95f;  // a worn stick gets no further
    const float length = glm::length(tilt);
    if (length <= dead_zone) return glm::vec2(0.0f);
    return tilt * (saturate((length - dead_zone) / (rim - dead_zone)) / length);
}

glm::vec2 LookStick::turn(glm::vec2 tilt, const view::PadHandling& handling, float seconds) {
    constexpr float hard_over = 0.92f;
    constexpr float upward_share = 0.65f;  // of the speed, since there is less to look at that way
    const float length = glm::length(tilt);
    const float before = at_the_side_ * tilt.x > 0.0f ? std::abs(at_the_side_) : 0.0f;
    const bool at_the_side = std::abs(tilt.x) > hard_over;
    at_the_side_ = at_the_side ? std::copysign(before + seconds, tilt.x) : 0.0f;
    if (length == 0.0f) return glm::vec2(0.0f);

    const float gained = at_the_side ? gained_by(before + seconds) - gained_by(before) : 0.0f;
    const glm::vec2 speed = tilt * (handling.look_speed * std::pow(length, handling.curve - 1.0f));
    return {speed.x * (seconds + gained),
            speed.y * seconds * (handling.invert ? -upward_share : upward_share)};
}

}  // namespace swathe::platform
