#pragma once

#include "city/buildings/frontage.hpp"

namespace swathe::city::buildings {

struct Hut {
    geo::Polygon plan;  // a rectangle
    float floor, top;
    bool stair;  // or else plant
};

// Neither goes on a mass whose height the map gives, since they would stand above it.

// Stair heads and plant rooms on a level roof, to jump on and hide behind.
void add_roof_huts(Draft& draft, const Frontage& frontage, Random& random, std::vector<Hut>& built);
// A stair head's door and coping, or a plant room's louvres and fan.
void add_hut_trim(Draft& draft, const Hut& hut);
void add_chimneys(Draft& draft, const Frontage& frontage, Random& random);

}  // namespace swathe::city::buildings
