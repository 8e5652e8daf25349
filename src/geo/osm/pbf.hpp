#pragma once

#include "geo/input_file.hpp"
#include "geo/osm/extract.hpp"

namespace swathe::geo::osm {

[[nodiscard]] bool is_pbf(std::string_view start);
// Throws InputError.
void read_pbf(InputFile& file, Extract& extract);

}  // namespace swathe::geo::osm
