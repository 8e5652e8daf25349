#pragma once

#include "city/buildings/neighbours.hpp"

namespace swathe::city::buildings {

// Where masses overlap, all but the tallest shrink by a finger's width or two, so that no faces flicker.
void separate_overlaps(const MassIndex& index);

}  // namespace swathe::city::buildings
