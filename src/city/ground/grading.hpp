#pragma once

#include "city/ground/streets.hpp"
#include "city/ground/waters.hpp"

namespace swathe::city::ground {

// The ground in play and a little beyond, eased down to its shores, and with its roads cut into the slope.
[[nodiscard]] Relief graded_relief(const Site& site, const geo::HeightGrid& elevation, const Streets& streets,
                                   const Waters& waters);

}  // namespace swathe::city::ground
