#pragma once

#include <optional>
#include <string>
#include <vector>

#include "geo/map.hpp"

namespace swathe::app {

// LEVEL, and the options that go with a map.
struct LevelChoice {
    std::string name = "arena";
    std::vector<std::string> elevation;
    std::optional<geo::LatLon> centre;
    std::optional<float> radius;  // m
};

}  // namespace swathe::app
