#pragma once

#include <memory>

#include "city/site.hpp"
#include "geo/height_grid.hpp"

namespace swathe::city {

namespace ground {
struct Landform;
}

// The shape of the ground: the elevation, with roads graded into it and water made level.
class Terrain {
public:
    // The map must outlive it.
    Terrain(const geo::Map& map, const Site& site, const geo::HeightGrid& elevation);

    // Exactly that of the ground's triangles; over water, that of its banks. Any thread may ask.
    [[nodiscard]] float height(glm::vec2 point) const;
    [[nodiscard]] const ground::Landform& landform() const { return *landform_; }

private:
    std::shared_ptr<const ground::Landform> landform_;
};

}  // namespace swathe::city
