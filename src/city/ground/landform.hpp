#pragma once

#include "city/ground/streets.hpp"
#include "city/ground/waters.hpp"

namespace swathe::city::ground {

// The ground's shape, and what it was shaped by.
struct Landform {
    Landform(const geo::Map& map, const Site& site, const geo::HeightGrid& elevation);

    BuiltUp built_up;
    Streets streets;
    Waters waters;
    Relief relief;
};

}  // namespace swathe::city::ground
