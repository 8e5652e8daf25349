#include "geo/projection.hpp"

#include <fmt/core.h>

#include <glm/trigonometric.hpp>

namespace swathe::geo {

Projection::Projection(LatLon origin)
    : conversion_(
          fmt::format("+proj=stere +ellps=WGS84 +lat_0={:.9f} +lon_0={:.9f}", origin.lat, origin.lon)) {}

glm::vec2 Projection::to_metres(LatLon place) const {
    constexpr double farthest = 1e8;  // m; the far side of the Earth has no place
    const glm::dvec2 point = conversion_.forward(glm::radians(glm::dvec2(place.lon, place.lat)));
    return glm::clamp(glm::dvec2(point.x, -point.y), -farthest, farthest);
}

LatLon Projection::to_degrees(glm::vec2 point) const {
    const glm::dvec2 place = glm::degrees(conversion_.back({point.x, -point.y}));
    return {place.y, place.x};
}

}  // namespace swathe::geo
