#pragma once

#include "city/town/mapper.hpp"

// The parts of the hill town. Each adds its features to the map.
namespace swathe::city {

void map_old_town(Mapper& mapper);
void map_cathedral(Mapper& mapper);
void map_valley(Mapper& mapper);

}  // namespace swathe::city
