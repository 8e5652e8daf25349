#pragma once

#include "geo/osm/extract.hpp"

namespace swathe::geo::osm {

// Where the most ground is built on within 600 m, the nearer counting for more. With no buildings it goes by
// roads, and with no roads by nodes, of which there must be one.
[[nodiscard]] LatLon densest_place(const Extract& extract);

}  // namespace swathe::geo::osm
