#pragma once

#include "core/geometry.hpp"
#include "physics/world.hpp"

namespace swathe::level {

// A box in the game's own style. The course is made of them, and so are the arena's fixtures.
struct Slab {
    // Lights are not solid.
    enum class Kind : std::uint32_t { block, panel, climbable, pad, light };  // NOLINT(performance-enum-size)

    glm::vec3 min{0.0f};
    float fall = 0.0f;  // m by which its top is lower at its -Z end
    glm::vec3 max{0.0f};
    Kind kind = Kind::block;
};

void add_solid(const Slab& slab, physics::Solids& solids);

}  // namespace swathe::level
