#pragma once

#include "core/geometry.hpp"
#include "physics/world.hpp"

namespace swathe::level {

// A box in the game's own style. The course is made of them, and so are the arena's fixtures.
struct Slab {
    enum class Kind : std::uint32_t {  // NOLINT(performance-enum-size): a shader reads it
        block,
        panel,
        climbable,
        pad,
        tower,  // a block with no light on its edges, since it is not the way
        // The rest are not solid. Arrows point up a wall, and toward -Z on a floor.
        frame,
        light,
        bead,  // a light that shows only from near by
        arrows,
        arrows_down,
        brink,
        target,
        chequer,
    };

    glm::vec3 min{0.0f};
    float fall = 0.0f;  // m by which its top is lower at its -Z end
    glm::vec3 max{0.0f};
    Kind kind = Kind::block;
};

void add_solid(const Slab& slab, physics::Solids& solids);

}  // namespace swathe::level
