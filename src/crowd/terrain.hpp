#pragma once

#include "core/function_ref.hpp"
#include "crowd/walk_field_builder.hpp"

namespace swathe::crowd {

// The height (m) of the floor at an x and z, or nothing where a wall or a void keeps agents out.
using HeightAt = FunctionRef<std::optional<float>(float x, float z)>;

// The walk field of ground that has one storey, from `low` to `high` in x and z. For bridges and rooms, use a
// WalkFieldBuilder. Throws std::invalid_argument unless each side is above 0 and at most 16 km long.
[[nodiscard]] WalkField sample_terrain(glm::vec2 low, glm::vec2 high, HeightAt height_at,
                                       LinkLimits limits = {});

}  // namespace swathe::crowd
