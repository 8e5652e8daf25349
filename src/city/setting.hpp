#pragma once

#include "city/draft.hpp"
#include "city/ground/terrain.hpp"
#include "core/watcher.hpp"
#include "crowd/workers.hpp"

namespace swathe::city {

// What each part of a town is built from.
struct Setting {
    const geo::Map& map;
    const Site& site;
    const Terrain& terrain;
    crowd::Workers& workers;
    Watcher watcher = unwatched;
};

}  // namespace swathe::city
