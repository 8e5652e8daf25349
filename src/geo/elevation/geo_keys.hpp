#pragma once

#include "geo/elevation/source.hpp"

struct tiff;

namespace swathe::geo::elevation {

// What a GeoTIFF's keys say of its cells.
struct GeoKeys {
    Placement placement;
    double height_unit = 1.0;  // m
};

// Throws InputError for a TIFF that does not say where it lies.
[[nodiscard]] GeoKeys read_geo_keys(tiff* file, glm::ivec2 size, const std::string& path);

}  // namespace swathe::geo::elevation
