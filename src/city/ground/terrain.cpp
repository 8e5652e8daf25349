#include "city/ground/terrain.hpp"

#include "city/ground/grading.hpp"
#include "city/ground/landform.hpp"

namespace swathe::city {

ground::Landform::Landform(const geo::Map& map, const Site& site, const geo::HeightGrid& elevation)
    : built_up(map, extent_of(site)),
      streets(map, site, built_up),
      waters(map, extent_of(site), elevation),
      relief(elevation.heights.empty() ? Relief(site) : graded_relief(site, elevation, streets, waters)) {
    waters.settle(relief);
}

Terrain::Terrain(const geo::Map& map, const Site& site, const geo::HeightGrid& elevation)
    : landform_(std::make_shared<const ground::Landform>(map, site, elevation)) {}

float Terrain::height(glm::vec2 point) const {
    return landform_->relief.height(point);
}

}  // namespace swathe::city
