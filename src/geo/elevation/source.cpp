#include "geo/elevation/source.hpp"

#include <glm/matrix.hpp>

#include "core/error.hpp"

namespace swathe::geo::elevation {

glm::dvec2 Placement::cell_at(LatLon place, double meridian) const {
    glm::dvec2 point(place.lon, place.lat);
    if (from_degrees) point = from_degrees->forward(point);
    if (is_in_degrees()) point.x = meridian + std::remainder(point.x - meridian, 360.0);
    return glm::inverse(steps) * (point - first);
}

LatLon Placement::place_of(glm::dvec2 cell) const {
    glm::dvec2 point = first + steps * cell;
    if (from_degrees) point = from_degrees->back(point);
    return {point.y, point.x};
}

void Placement::set_system(const std::string& system, const std::string& path) {
    if (from_degrees.emplace("EPSG:4326", system).is_known()) return;
    throw InputError(path, "has a coordinate system that is not known: " + in_quotes(system),
                     "convert it with 'gdalwarp -t_srs EPSG:4326 FILE heights.tif'");
}

}  // namespace swathe::geo::elevation
