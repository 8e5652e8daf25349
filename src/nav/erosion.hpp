#pragma once

#include "nav/voxels.hpp"

namespace swathe::nav {

// Finds where a body fits, and writes the depths. `rims` are the floors from which some step leads nowhere.
void erode(std::span<const Floor> rims, Voxels& voxels);

}  // namespace swathe::nav
