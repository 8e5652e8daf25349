#pragma once

#include "geo/box_index.hpp"
#include "geo/map.hpp"

namespace swathe::city::buildings {

// The roads and paths at the level of the ground.
class Streets {
public:
    Streets(const geo::Map& map, const geo::Box& region);

    // To the nearest one that lies ahead, or `reach` if none is nearer.
    [[nodiscard]] float distance_ahead(glm::vec2 point, glm::vec2 facing, float reach) const;
    [[nodiscard]] bool run_through(const geo::Polygon& plan) const;

private:
    struct Stretch {
        glm::vec2 from, to;
    };

    std::vector<Stretch> stretches_;
    geo::BoxIndex index_;
};

[[nodiscard]] bool is_street(const geo::Tags& tags);

}  // namespace swathe::city::buildings
