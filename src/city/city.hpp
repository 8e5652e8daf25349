#pragma once

#include "city/buildings/buildings.hpp"

namespace swathe::city {

struct Report {
    BuildingCount count;
    int roads = 0, destinations = 0;
    glm::vec2 size{0.0f};  // m, from west to east and from north to south
};

// A map as a level. It is what an exported file holds, so the two play alike.
struct City {
    mesh::Scenery scenery;
    Report report;
};

// Painting takes longer than building a small town, and a report has no use for it.
enum class Textures : std::uint8_t { painted, left_out };

// The result is the same with any number of threads.
[[nodiscard]] City build_city(const geo::Map& map, const Site& site, const geo::HeightGrid& elevation,
                              crowd::Workers& workers, geo::Notes& notes, const Watcher& watcher = unwatched,
                              Textures textures = Textures::painted);

}  // namespace swathe::city
