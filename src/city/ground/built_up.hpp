#pragma once

#include "geo/height_grid.hpp"
#include "geo/map.hpp"

namespace swathe::city::ground {

// Where buildings stand so close that the ground between them is paved.
class BuiltUp {
public:
    BuiltUp(const geo::Map& map, const geo::Box& extent);

    [[nodiscard]] bool contains(glm::vec2 point) const;
    [[nodiscard]] std::vector<geo::Line> outline() const;

private:
    geo::HeightGrid cover_;  // the share of the ground near each sample that is under a roof
};

}  // namespace swathe::city::ground
