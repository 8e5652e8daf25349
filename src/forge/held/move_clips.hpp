#pragma once

#include "forge/held/handling.hpp"

namespace swathe::forge::held_parts {

// The clips of HandMotion from `idle` to `slam`, for the weapon that `pose_of` poses.
[[nodiscard]] std::vector<mesh::Clip> move_clips(mesh::Pose (*pose_of)(const Handling&));

}  // namespace swathe::forge::held_parts
