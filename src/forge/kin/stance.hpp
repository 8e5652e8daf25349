#pragma once

#include <array>

#include "forge/kin/rig.hpp"

namespace swathe::forge::kin {

// A limb is described as if it were the left one. Positions are in the model's space, and angles in degrees.
struct Arm {
    glm::vec3 wrist{0.47f, 0.72f, 0.36f};
    glm::vec3 elbow{0.6f, 0.0f, -1.0f};  // the way that it points
    float flex = 0.0f;                   // of the wrist, toward the palm
    float curl = 10.0f;                  // of the claws
    float planted = 0.0f;                // at 1 the hand lies on the floor, whatever the forearm does
};

struct Leg {
    glm::vec3 ball{0.23f, 0.05f, -0.08f};  // of the foot
    float heel = 0.0f;                     // tips the hock forward over the ball
    float toes = 0.0f;                     // points them down
};

// An extra joint's change from rest, in its parent's space.
struct Extra {
    glm::vec3 turn{0.0f};  // the axis, times the angle about it
    glm::vec3 shift{0.0f};
};

// The few numbers that an animator sets. Inverse kinematics finds the joints' angles from them.
// Angles are pitch, yaw and roll; the defaults are the husk at rest.
struct Stance {
    glm::vec3 hips{0.0f, 0.87f, -0.19f};
    glm::vec3 lean{5.0f, 0.0f, 0.0f};    // of the pelvis
    glm::vec3 bend{5.0f, 0.0f, 0.0f};    // of the back, on top of that
    glm::vec3 gaze{-10.0f, 0.0f, 0.0f};  // of the head, whatever the body does
    float gape = 4.0f;
    std::array<Arm, 2> arms;  // left, right
    std::array<Leg, 2> legs{{{.ball = {0.23f, 0.05f, 0.04f}}, {.ball = {0.23f, 0.05f, -0.2f}, .heel = 8.0f}}};
    std::array<Extra, most_extras> extras;
};

[[nodiscard]] Stance mix(const Stance& a, const Stance& b, float t);

// Where the hock is, as if the leg were the left one.
[[nodiscard]] glm::vec3 ankle_of(const Rig& rig, const Leg& leg);

// As the rig was modelled.
[[nodiscard]] Stance standing(const Rig& rig);

// How much larger one figure's movements are than another's.
struct Scale {
    float body = 1.0f;  // for hips and feet
    float arms = 1.0f;
    float turns = 1.0f;  // for the trunk and head
};

// What `stance` is to `from`, the result is to `to`. This is how one kind borrows another's clip.
[[nodiscard]] Stance transposed(const Stance& stance, const Stance& from, const Stance& to,
                                const Scale& scale);

// `skeleton` is the rig's own.
[[nodiscard]] mesh::Pose pose_of(const Rig& rig, std::span<const mesh::Joint> skeleton, const Stance& stance);

}  // namespace swathe::forge::kin
