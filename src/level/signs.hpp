#pragma once

#include <vector>

#include "level/slab.hpp"

namespace swathe::level {

// Adds what shows the way along a course that runs toward -Z. None of it is solid, and every place is
// from `origin`.
struct Signs {
    std::vector<Slab>& slabs;
    glm::vec3 origin;

    void box(Slab::Kind kind, glm::vec3 from, glm::vec3 to, float fall = 0.0f) const;
    // On the floor or on the wall that stands at the origin.
    void paint_floor(Slab::Kind kind, glm::vec2 from, glm::vec2 to, float fall = 0.0f) const;
    void paint_wall(Slab::Kind kind, glm::vec2 from, glm::vec2 to) const;

    // They dress two posts that stand `half_width` to either side. The number is one digit.
    void gate(float half_width, std::size_t number) const;
    void finish(float half_width) const;
    // Two rows of beads, between which the feet fly. They bow by `rise` over the straight line.
    void flight(glm::vec3 from, glm::vec3 to, float rise, float half_width = 2.0f) const;
};

}  // namespace swathe::level
