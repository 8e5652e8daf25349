#pragma once

#include "core/watcher.hpp"
#include "geo/map.hpp"

namespace swathe::geo {

// By its extension, in any letter case.
[[nodiscard]] bool is_map_file(std::string_view path);

// Reads OpenStreetMap's XML or PBF. The origin is `centre`, or else the middle of the densest part.
// Throws InputError for a file that is no map, or that has nothing in it.
[[nodiscard]] Map read_map(const std::string& path, std::optional<LatLon> centre, Notes& notes,
                           const Watcher& watcher = unwatched);

}  // namespace swathe::geo
