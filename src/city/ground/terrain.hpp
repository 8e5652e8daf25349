#pragma once

#include "city/site.hpp"
#include "geo/height_grid.hpp"

namespace swathe::city {

// The shape of the ground: the elevation, with roads graded into it and water made level.
class Terrain {
public:
    Terrain(const geo::Map& map, const Site& site, geo::HeightGrid elevation);

    // Exactly that of the ground's triangles. Any thread may ask.
    [[nodiscard]] float height(glm::vec2 point) const;

private:
    geo::HeightGrid elevation_;
};

}  // namespace swathe::city
