#pragma once

#include "city/ground/mosaic.hpp"
#include "city/ground/plots.hpp"
#include "city/ground/survey.hpp"

namespace swathe::city::ground {

inline constexpr float furthest_tree = 1500.0f;  // m from play

// A place where the kind of ground calls for something.
struct Spot {
    glm::vec2 at;
    Coat coat;
};

struct Spots {
    std::vector<Spot> planted;
    geo::Line open;  // in squares and parks
};

// The land, roads and water of the tiles in a block, with their kerbs and banks, and the solid floor.
[[nodiscard]] Spots build_tiles(const Survey& survey, const geo::Box& block, std::span<const Layer> layers,
                                Plots& plots);

}  // namespace swathe::city::ground
