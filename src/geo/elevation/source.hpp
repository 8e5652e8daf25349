#pragma once

#include <functional>
#include <glm/mat2x2.hpp>

#include "geo/elevation/raster.hpp"
#include "geo/projection.hpp"

namespace swathe::geo::elevation {

// Where a file's cells lie on Earth. Whole numbers are the middles of cells.
struct Placement {
    glm::dvec2 first{0.0};                   // the first cell, in the file's coordinates
    glm::dmat2 steps{1.0};                   // to the next column, and to the next row
    std::optional<Conversion> from_degrees;  // none if those are longitude and latitude

    [[nodiscard]] bool is_in_degrees() const { return !from_degrees || from_degrees->gives_angles(); }
    // Of the longitudes that are whole turns apart, it takes the one nearest to `meridian`.
    [[nodiscard]] glm::dvec2 cell_at(LatLon place, double meridian) const;
    [[nodiscard]] LatLon place_of(glm::dvec2 cell) const;
    // Throws InputError unless PROJ knows the system, which is a code, a PROJ string or WKT.
    void set_system(const std::string& system, const std::string& path);
};

// Every `stride`th cell of a part of a file.
struct Window {
    glm::ivec2 first{0};
    glm::ivec2 size{0};  // in cells that are taken
    int stride = 1;
};

// An elevation file that is open. All its functions throw InputError.
struct Source {
    glm::ivec2 size{0};
    Placement placement;
    std::function<Raster(const Window&)> read;
};

// An SRTM tile. It has no header, so its place comes from its name.
[[nodiscard]] Source open_hgt(const std::string& path);
// Every tile in the archive.
[[nodiscard]] std::vector<Source> open_zipped_hgt(const std::string& path);
// Such as "N43E007".
[[nodiscard]] std::string srtm_tile_at(LatLon place);

}  // namespace swathe::geo::elevation
