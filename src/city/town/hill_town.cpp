#include "city/town/hill_town.hpp"

#include "city/town/districts.hpp"
#include "city/town/land.hpp"

namespace swathe::city {

geo::Map hill_town_map() {
    Mapper mapper;
    map_old_town(mapper);
    map_cathedral(mapper);
    map_valley(mapper);
    geo::Map map = std::move(mapper).finish();
    map.name = "town";
    return map;
}

geo::HeightGrid hill_town_elevation() {
    geo::HeightGrid grid{.corner = glm::vec2(-1600.0f), .spacing = 8.0f, .size = glm::ivec2(401)};
    for (int row = 0; row < grid.size.y; ++row) {
        for (int column = 0; column < grid.size.x; ++column)
            grid.heights.push_back(land_height(point_of(grid, {column, row})));
    }
    return grid;
}

}  // namespace swathe::city
