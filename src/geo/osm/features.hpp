#pragma once

#include "geo/osm/extract.hpp"
#include "geo/projection.hpp"

namespace swathe::geo::osm {

// Turns an extract's tagged objects into the map's nodes, ways and areas, and lists those that it cannot.
void add_features(const Extract& extract, const Projection& projection, Map& map, Notes& notes);

}  // namespace swathe::geo::osm
