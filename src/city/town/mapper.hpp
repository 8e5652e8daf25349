#pragma once

#include <map>

#include "geo/map.hpp"

namespace swathe::city {

// Adds features to a map. Tags are written as in "highway=steps width=4".
class Mapper {
public:
    void node(glm::vec2 at, std::string_view tags);
    // It joins any other way that has a point in the same place.
    void way(geo::Line points, std::string_view tags);
    void area(geo::Polygon polygon, std::string_view tags);

    [[nodiscard]] geo::Map finish() && { return std::move(map_); }

private:
    geo::Map map_;
    std::map<std::pair<long, long>, std::int64_t> nodes_;  // by place, in decimetres
    std::int64_t last_id_ = 0;
};

}  // namespace swathe::city
