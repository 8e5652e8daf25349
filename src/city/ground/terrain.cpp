#include "city/ground/terrain.hpp"

namespace swathe::city {

Terrain::Terrain(const geo::Map& /*map*/, const Site& /*site*/, geo::HeightGrid elevation)
    : elevation_(std::move(elevation)) {}

float Terrain::height(glm::vec2 point) const {
    return elevation_.at(point);
}

}  // namespace swathe::city
