#pragma once

#include "city/buildings/frontage.hpp"

namespace swathe::city::buildings {

// The entrances and shops that a map has as points.
class Entrances {
public:
    explicit Entrances(const geo::Map& map);

    // Puts doors and shop windows in one building's bays, and adds a place to stand before each.
    void open(std::span<Frontage> building, std::vector<glm::vec3>& doors) const;

private:
    struct Point {
        glm::vec2 at;
        Bay::Opening opening;
    };

    std::vector<Point> points_;
    geo::BoxIndex index_;
};

}  // namespace swathe::city::buildings
