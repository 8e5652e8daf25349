#pragma once

#include "geo/elevation/raster.hpp"

namespace swathe::geo::elevation {

// Makes a void of each height that no land has, and of each lone spike or pit. Ridges and cliffs stay, since
// their cells have neighbours like themselves. `cell_size` is in metres.
void remove_spikes(Raster& raster, float cell_size);

// Stretches a smooth skin over every void. There must be at least one height.
void fill_voids(Raster& raster);

}  // namespace swathe::geo::elevation
