#pragma once

#include <array>

#include "mesh/model.hpp"

namespace swathe::forge::kin::giant_parts {

// An arm and a leg, given as the left ones. Angles are in degrees.
struct Flank {
    glm::vec3 wrist{5.5f, 3.9f, 1.2f};
    glm::vec3 elbow{0.2f, 0.0f, 0.0f};  // added to the way that it would point by itself
    float reaching = 0.0f;              // 1 takes `wrist` to move with the chest, and 0 to stay put
    float shrug = 0.0f;                 // that the shoulder rolls back
    float clench = 20.0f;
    glm::vec3 ankle{2.9f, 1.1f, 0.0f};
    float sole = 0.0f;  // that the toes point down
};

// The few numbers that the giant is posed by. Angles are as for turned().
struct Bearing {
    glm::vec3 hips{0.0f, -0.1f, 0.0f};              // m from the bind pose
    glm::vec3 tilt{0.0f}, twist{0.0f}, gaze{0.0f};  // of pelvis, chest and head, each from the last
    float gape = 0.0f;
    float hips_shut = 0.0f;  // 1 draws their rotors into the pelvis
    float neck_bared = 0.0f;
    float burial = 0.0f;          // m by which all of it is lowered
    std::array<Flank, 2> flanks;  // left, right
};

[[nodiscard]] Bearing mix(const Bearing& a, const Bearing& b, float t);
[[nodiscard]] Bearing reflected(Bearing bearing);
[[nodiscard]] mesh::Pose pose_for(const Bearing& bearing, std::span<const mesh::Joint> skeleton);

}  // namespace swathe::forge::kin::giant_parts
