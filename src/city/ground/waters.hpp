#pragma once

#include "city/ground/coat.hpp"
#include "city/ground/relief.hpp"
#include "geo/box_index.hpp"
#include "geo/height_grid.hpp"

namespace swathe::city::ground {

inline constexpr float freeboard = 1.2f;  // m from the lowest bank down to the water

// Water that is too deep to wade.
struct Body {
    geo::Polygon shape;
    bool sea = false;
    std::optional<float> level;  // none for a river that falls too far to be level

    [[nodiscard]] float surface(const Relief& relief, glm::vec2 point) const {
        return level ? *level : relief.height(point) - freeboard;
    }
};

// Ground that is merely wet, or that stands in water.
struct Patch {
    geo::Polygons shape;
    Coat coat;
};

class Waters {
public:
    Waters(const geo::Map& map, const geo::Box& extent, const geo::HeightGrid& elevation);

    // Puts each body under the lowest of its banks, once the ground has its last shape.
    void settle(const Relief& relief);

    [[nodiscard]] const Body* at(glm::vec2 point) const;
    [[nodiscard]] bool is_within(float reach, glm::vec2 point) const;

    std::vector<Body> bodies;  // none overlaps another
    std::vector<Patch> shallows, piers;

private:
    struct Shore {
        glm::vec2 from, to;
        std::uint32_t body;
    };

    void index_shores();

    std::vector<Shore> shores_;
    geo::BoxIndex index_;
};

}  // namespace swathe::city::ground
