#pragma once

#include "city/buildings/neighbours.hpp"

namespace swathe::city::buildings {

// The faces of a mass other than its outer walls.

void add_roof(Draft& draft, const Mass& mass);
// Of a raised mass, wherever it does not rest on another. A canopy gets its posts.
void add_underside(Draft& draft, const Mass& mass, const Neighbours& neighbours);
// Their walls and ceilings.
void add_passages(Draft& draft, const Mass& mass);

}  // namespace swathe::city::buildings
