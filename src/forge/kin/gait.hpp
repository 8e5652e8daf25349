#pragma once

#include "forge/kin/figure.hpp"

namespace swathe::forge::kin {

// The path of one foot through a loop of the run.
struct Gait {
    float stride;       // m that the ground passes in the loop
    float contact;      // the share of the loop for which the foot is down; a whole number of frames
    glm::vec3 landing;  // of the ball
    // In the air it follows a Bezier curve, kicking up behind, then reaching past its landing place.
    glm::vec3 kick, reach;
    float roll = 1.0f;  // scales how far the heel and toes tip; a sprinter's is 1
};

// The phase is 0 as the foot lands. While it is down it moves back at exactly the speed of the ground.
[[nodiscard]] Leg stepping(const Gait& gait, float phase);

// Hand over hand, up whatever is in front.
[[nodiscard]] Cycle scrambling(const Figure& figure);

// The cubic Bezier curve from `a` to `d`.
[[nodiscard]] inline glm::vec3 curve(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, float t) {
    const float s = 1.0f - t;
    return s * s * s * a + 3.0f * s * t * (s * b + t * c) + t * t * t * d;
}

}  // namespace swathe::forge::kin
