#pragma once

#include "crowd/walk_field.hpp"
#include "physics/world.hpp"

namespace swathe::level {

// The largest that can be walked across, leaving aside the hollows of solids. The field must have some floor.
[[nodiscard]] crowd::WalkField::Island largest_floor(const crowd::WalkField& field,
                                                     const physics::World& world);
// Roomy, and near the middle.
[[nodiscard]] glm::vec3 best_place_on(crowd::WalkField::Island floor, const crowd::WalkField& field);

}  // namespace swathe::level
