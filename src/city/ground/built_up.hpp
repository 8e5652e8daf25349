#pragma once

#include "geo/height_grid.hpp"
#include "geo/map.hpp"

namespace swathe::city::ground {

// Where buildings stand close together.
class BuiltUp {
public:
    BuiltUp(const geo::Map& map, const geo::Box& extent);

    [[nodiscard]] bool contains(glm::vec2 point) const;
    // Round the part that is too dense for gardens.
    [[nodiscard]] std::vector<geo::Line> paved_outline() const;

private:
    void add_cover(const geo::Box& box, float area);
    void add_waterfronts(const geo::Map& map, const geo::Box& extent);

    geo::HeightGrid cover_;  // the share of the ground near each sample that is under a roof
};

}  // namespace swathe::city::ground
