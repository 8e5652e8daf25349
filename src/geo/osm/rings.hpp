#pragma once

#include "geo/osm/extract.hpp"

namespace swathe::geo::osm {

// A node that is in the extract.
struct Corner {
    std::int64_t id;
    Spot spot;
    glm::vec2 at;
};
using Run = std::vector<Corner>;

struct Assembled {
    Polygons polygons;
    std::string_view fault;  // why there are none
};

// Joins runs into rings and sorts those into outlines and holes, by libosmium. The runs may come in any
// order and direction.
[[nodiscard]] Assembled assemble(std::span<const Run> runs);

}  // namespace swathe::geo::osm
