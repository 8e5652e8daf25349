// On the summit, where the player sees it up the south lane.

#include "city/town/districts.hpp"
#include "city/town/land.hpp"

namespace swathe::city {

void map_cathedral(Mapper& mapper) {
    constexpr glm::vec2 east{1.0f, 0.0f};
    const auto part = [&mapper](geo::Polygon shape, const std::string& tags) {
        mapper.area(std::move(shape),
                    "building:part=cathedral building:material=stone building:colour=#e4d6bc " + tags);
    };
    mapper.area(geo::disc(summit, 42.0f, 24),
                "highway=pedestrian area=yes place=square surface=paving_stones");
    mapper.area(
        geo::rectangle(summit, east, {30.0f, 50.0f}),
        "building=cathedral building:material=stone building:colour=#e4d6bc height=11 roof:shape=flat");
    part(geo::rectangle(summit + glm::vec2(0.0f, 7.0f), east, {14.0f, 36.0f}),
         "height=25 roof:shape=gabled roof:height=4.5 roof:material=roof_tiles");
    part(geo::disc(summit + glm::vec2(0.0f, -15.0f), 9.8f, 12),
         "height=42 roof:shape=dome roof:height=11 roof:colour=#5fa391");
    for (const float side : {-1.0f, 1.0f}) {
        part(geo::rectangle(summit + glm::vec2(11.0f * side, 21.0f), east, {8.0f, 8.0f}),
             "height=50 roof:shape=pyramidal roof:height=13 roof:colour=#5fa391");
        for (const float along : {-14.0f, 0.0f, 14.0f})
            mapper.node(summit + glm::vec2(29.0f * side, along), "natural=tree leaf_type=needleleaved");
    }
}

}  // namespace swathe::city
