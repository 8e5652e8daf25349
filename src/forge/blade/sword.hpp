#pragma once

#include "forge/held/rig.hpp"
#include "forge/shape/kit.hpp"

namespace swathe::forge::blade_parts {

enum Bone : JointId { right_forearm = held_parts::first_own_bone, heat_sink };

// In the sword's frame: see blade_hilt().
inline constexpr glm::vec3 point{0.0f, 0.03f, 1.225f};
inline constexpr glm::vec3 heat_sink_hinge{0.0f, 0.03f, 0.12f};

void add_sword(Kit& kit, const Transform& frame);

}  // namespace swathe::forge::blade_parts
