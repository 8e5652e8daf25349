#pragma once

#include "city/buildings/frontage.hpp"

namespace swathe::city::buildings {

// Neither goes on a mass whose height the map gives, since they would stand above it.

// Stair heads and plant rooms on a level roof, to jump on and hide behind.
void add_roof_huts(Draft& draft, const Frontage& frontage, Random& random);
void add_chimneys(Draft& draft, const Frontage& frontage, Random& random);

}  // namespace swathe::city::buildings
