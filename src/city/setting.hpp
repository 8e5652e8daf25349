#pragma once

#include "city/draft.hpp"
#include "city/ground/terrain.hpp"
#include "crowd/workers.hpp"

namespace swathe::city {

// What each part of a town is built from.
struct Setting {
    const geo::Map& map;
    const Site& site;
    const Terrain& terrain;
    crowd::Workers& workers;
};

}  // namespace swathe::city
