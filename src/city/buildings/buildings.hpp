#pragma once

#include "city/setting.hpp"

namespace swathe::city {

// Of the buildings that were built, whole or through their parts.
struct BuildingCount {
    int buildings = 0, with_holes = 0, parts = 0;
    double footprint = 0.0;  // m^2
    float tallest = 0.0f;    // m above its own ground
};

struct Buildings {
    std::vector<Draft> drafts;
    BuildingCount count;
    geo::Polygons standing;        // the ground that walls take up in play, less passages; these may overlap
    std::vector<glm::vec3> doors;  // in play: a place to stand in front of each
};

[[nodiscard]] Buildings build_buildings(const Setting& setting, geo::Notes& notes);

}  // namespace swathe::city
