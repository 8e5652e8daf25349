#pragma once

#include <functional>
#include <glm/mat2x2.hpp>

#include "geo/conversion.hpp"
#include "geo/elevation/raster.hpp"
#include "geo/map.hpp"

namespace swathe::geo::elevation {

inline constexpr double metres_in_a_foot = 0.3048;
inline constexpr std::string_view how_to_cut_down = "cut your town out of it with 'gdal_translate -projwin'";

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

    // Which of the window's columns (axis 0) or rows (axis 1) is the first at or after the file's.
    [[nodiscard]] int from(int cell, int axis) const {
        return std::clamp((cell - first[axis] + stride - 1) / stride, 0, size[axis]);
    }
    [[nodiscard]] glm::ivec2 in_file(int x, int y) const { return first + glm::ivec2(x, y) * stride; }
};

// An elevation file that is open. All its functions throw InputError.
struct Source {
    glm::ivec2 size{0};
    Placement placement;
    std::function<Raster(const Window&)> read;
};

[[nodiscard]] Source open_geotiff(const std::string& path);
// ESRI's grid, in the system of the .prj file beside it, or else in degrees.
[[nodiscard]] Source open_ascii_grid(const std::string& path);
// An SRTM tile. It has no header, so its place comes from its name.
[[nodiscard]] Source open_hgt(const std::string& path);
// Every tile in the archive.
[[nodiscard]] std::vector<Source> open_zipped_hgt(const std::string& path);
// Such as "N43E007".
[[nodiscard]] std::string srtm_tile_at(LatLon place);

}  // namespace swathe::geo::elevation
