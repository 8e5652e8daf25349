#pragma once

#include "geo/height_grid.hpp"
#include "geo/map.hpp"

namespace swathe::geo {

// Samples SRTM, GeoTIFF or ESRI ASCII files over `region`, which is in metres from `origin`. The result is
// smooth, with voids and spikes filled. Where files overlap, the first counts.
// Covering only a part of `needed` is a warning, and none of it is an InputError.
[[nodiscard]] HeightGrid read_elevation(std::span<const std::string> paths, LatLon origin, const Box& region,
                                        const Box& needed, Notes& notes);

}  // namespace swathe::geo
