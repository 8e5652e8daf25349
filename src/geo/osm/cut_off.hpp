#pragma once

#include "geo/osm/rings.hpp"

namespace swathe::geo::osm {

// What the file has of the outline of a lake, a park or the like that reaches past the extract's edge.
struct CutOff {
    std::vector<Run> outer, inner;
    bool is_water = false;
};

// Closes it along the edge. A line across the extract has two sides: water takes the one with fewer
// `buildings`, and anything else the smaller. It gives nothing rather than guess, if the outline stops far
// short of the edge or if water would drown the town.
[[nodiscard]] Polygons close_along_edge(const CutOff& area, const Box& edge,
                                        std::span<const glm::vec2> buildings);

}  // namespace swathe::geo::osm
