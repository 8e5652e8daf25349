#pragma once

#include "geo/conversion.hpp"
#include "geo/map.hpp"

namespace swathe::geo {

// Metres east and south of an origin. It is stereographic, so it keeps angles and works anywhere on Earth;
// 100 km out, lengths are 0.006% too long.
class Projection {
public:
    explicit Projection(LatLon origin);

    [[nodiscard]] glm::vec2 to_metres(LatLon place) const;
    [[nodiscard]] LatLon to_degrees(glm::vec2 point) const;

private:
    Conversion conversion_;
};

}  // namespace swathe::geo
