#pragma once

#include "geo/input_file.hpp"
#include "geo/osm/extract.hpp"

namespace swathe::geo::osm {

// By Expat, since libosmium's reader passes over JOSM's deletions, and Overpass's remarks and the geometry
// that it puts inside members. Throws InputError.
void read_xml(InputFile& file, Extract& extract, Notes& notes);

}  // namespace swathe::geo::osm
