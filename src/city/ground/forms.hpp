#pragma once

#include "city/draft.hpp"

// The few forms that everything on the ground is made from.
namespace swathe::city::ground {

struct Edge {
    glm::vec3 from, to;

    [[nodiscard]] Edge lifted(float height) const { return {from + up * height, to + up * height}; }
    [[nodiscard]] Edge reversed() const { return {to, from}; }
};

// From one edge up, or leftward, to another. So it faces right, or up. `shade` darkens the first edge.
void add_band(Draft& draft, const Paint& paint, const Edge& first, const Edge& second, float shade = 1.0f);
// Two sides and a top, from a left and a right foot, with whichever ends are wanted.
void add_wall(Draft& draft, const Paint& paint, const Edge& left, const Edge& right, float height,
              bool start = true, bool end = true);
// An upright box, with no bottom.
void add_block(Draft& draft, const Paint& paint, glm::vec3 foot, glm::vec2 along, glm::vec3 size);

struct Hoop {
    glm::vec3 centre;
    float radius = 0.0f;
    float shade = 1.0f;
};
// Smooth, and open at the ends. One of its corners points along `across`.
void add_tube(Draft& draft, const Paint& paint, std::initializer_list<Hoop> hoops, int sides,
              glm::vec3 across = {1.0f, 0.0f, 0.0f});

}  // namespace swathe::city::ground
