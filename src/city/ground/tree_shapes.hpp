#pragma once

#include "city/draft.hpp"
#include "core/random.hpp"

namespace swathe::city::ground {

enum class Species : std::uint8_t { broadleaf, poplar, conifer, palm, shrub };

struct Tree {
    glm::vec3 foot;
    Species species = Species::broadleaf;
    float height = 10.0f;  // m
    bool distant = false;  // it gets a quarter of the triangles
};

void add_tree(const Tree& tree, Random& random, Draft& draft);

}  // namespace swathe::city::ground
