#pragma once

#include "city/draft.hpp"
#include "city/ground/terrain.hpp"
#include "crowd/workers.hpp"
#include "geo/watcher.hpp"

namespace swathe::city {

// What each part of a town is built from.
struct Setting {
    const geo::Map& map;
    const Site& site;
    const Terrain& terrain;
    crowd::Workers& workers;
    geo::Watcher watcher = geo::unwatched;
};

}  // namespace swathe::city
