#pragma once

#include "city/setting.hpp"

namespace swathe::city {

// All of a town that is not a building: land, water, roads, bridges, walls, trees and lamps.
struct Ground {
    std::vector<Draft> drafts;
    int roads = 0;                          // ways that were built as a road or a path
    std::vector<glm::vec3> meeting_places;  // in play: junctions, and spots in squares and parks
    std::optional<glm::vec3> spawn;         // roomy, on a street or a square, and near the origin
};

// `standing` is the ground that buildings take up.
[[nodiscard]] Ground build_ground(const Setting& setting, std::span<const geo::Polygon> standing,
                                  geo::Notes& notes);

}  // namespace swathe::city
