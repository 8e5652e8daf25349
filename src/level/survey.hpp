#pragma once

#include "crowd/walk_field.hpp"
#include "physics/world.hpp"

namespace swathe::level {

struct Survey {
    glm::vec3 best_place{0.0f};  // roomy, and near the middle
    float area = 0.0f;           // m^2
};

// Of the largest area that can be walked across, leaving aside the hollows of solids. The field must have
// some floor.
[[nodiscard]] Survey survey(const crowd::WalkField& field, const physics::World& world);

}  // namespace swathe::level
