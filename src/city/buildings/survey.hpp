#pragma once

#include "city/buildings/buildings.hpp"
#include "city/buildings/massing.hpp"

namespace swathe::city::buildings {

// Finds the map's buildings and gives each its parts. Counts those that can be built, and lists the others.
[[nodiscard]] std::vector<Mapped> survey(const Setting& setting, BuildingCount& count, geo::Notes& notes);

}  // namespace swathe::city::buildings
