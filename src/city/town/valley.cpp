// The river and its bridges, the newer quarter beyond them, and the farms.

#include <fmt/core.h>

#include <array>

#include "city/town/districts.hpp"
#include "city/town/land.hpp"
#include "core/random.hpp"

namespace swathe::city {
namespace {

constexpr float half_river = 17.0f;                              // m
constexpr std::array avenues{-240, -160, -80, 0, 80, 160, 240};  // m east
constexpr std::array river_streets{28.0f, 100.0f, 172.0f};       // m across

geo::Line along_the_river(int from, int to, float across) {
    geo::Line line;
    for (int east = from; east <= to; east += 20)
        line.push_back(by_the_river(static_cast<float>(east), across));
    return line;
}

geo::Polygon riverside_strip(int from, int to, float north, float south) {
    geo::Polygon strip{along_the_river(from, to, south)};
    const geo::Line far_side = along_the_river(from, to, north);
    strip.outer.insert(strip.outer.end(), far_side.rbegin(), far_side.rend());
    return strip;
}

geo::Polygon riverside_plot(geo::Box box) {
    geo::Polygon polygon = geo::polygon_of(box);
    for (glm::vec2& point : polygon.outer) point = by_the_river(point.x, point.y);
    return polygon;
}

void map_river(Mapper& mapper) {
    mapper.area(riverside_strip(-1600, 1600, -half_river, half_river), "natural=water water=river");
    mapper.area(riverside_strip(-240, 240, -66.0f, -half_river), "leisure=park");
    mapper.way(along_the_river(-240, 240, -river_streets[0]), "highway=footway width=5");
    mapper.way(along_the_river(-240, 240, -river_streets[0] - 6.0f), "natural=tree_row");
    // Each bridge's road comes down from one of the gates.
    for (const auto& [east, gate] :
         {std::pair(-160.0f, 306.0f), std::pair(0.0f, 0.0f), std::pair(160.0f, 54.0f)}) {
        const glm::vec2 north_end = by_the_river(east, -river_streets[0]);
        mapper.way({on_the_hill(boulevard_out, gate), by_the_river(east, -50.0f), north_end},
                   "highway=tertiary lanes=2 sidewalk=both");
        mapper.way({north_end, by_the_river(east, river_streets[0])},
                   "highway=tertiary lanes=2 sidewalk=both bridge=yes layer=1");
    }
}

// Four sides round a courtyard, with a passage into it from the river's side.
void map_city_block(Mapper& mapper, Random& random, geo::Box block) {
    constexpr float depth = 13.0f;  // m
    const geo::Box court = block.grown(-depth);
    const auto add = [&](geo::Box box) {
        mapper.area(riverside_plot(box),
                    fmt::format("building=apartments building:levels={}", 4 + random.below(4)));
        if (random.chance(0.6f)) mapper.node(by_the_river(box.centre().x, box.centre().y), "amenity=cafe");
    };
    for (int third = 0; third < 3; ++third) {
        const float west = block.min.x + block.size().x * static_cast<float>(third) / 3.0f;
        const float east = block.min.x + block.size().x * static_cast<float>(third + 1) / 3.0f;
        add({{west, block.min.y}, {east, court.min.y}});
        add({{west, court.max.y}, {east, block.max.y}});
    }
    add({{block.min.x, court.min.y}, {court.min.x, court.max.y}});
    add({{court.max.x, court.min.y}, {block.max.x, court.max.y}});
    const float middle = block.centre().x;
    mapper.way({by_the_river(middle, block.min.y - 8.0f), by_the_river(middle, court.min.y + 2.0f)},
               "highway=footway tunnel=building_passage width=4");
    mapper.area(riverside_plot(court.grown(-4.0f)), "leisure=garden");
    mapper.node(by_the_river(middle, block.centre().y), "natural=tree");
}

void map_new_quarter(Mapper& mapper, Random& random) {
    constexpr float kerb_to_wall = 8.0f;  // m from the middle of a street
    for (const float across : river_streets)
        mapper.way(along_the_river(avenues.front(), avenues.back(), across),
                   "highway=secondary lanes=2 sidewalk=both");
    for (std::size_t avenue = 0; avenue < avenues.size(); ++avenue) {
        const auto east = static_cast<float>(avenues[avenue]);
        mapper.way({by_the_river(east, river_streets[0]), by_the_river(east, river_streets[1]),
                    by_the_river(east, river_streets[2])},
                   "highway=residential sidewalk=both");
        for (std::size_t street = 1; avenue > 0 && street < river_streets.size(); ++street) {
            const geo::Box block =
                geo::Box{{avenues[avenue - 1], river_streets[street - 1]}, {east, river_streets[street]}}
                    .grown(-kerb_to_wall);
            if (avenue == 4 && street == 2) {
                mapper.area(riverside_plot(block), "leisure=park");
            } else {
                map_city_block(mapper, random, block);
            }
        }
    }
}

void map_woods(Mapper& mapper, Random& random) {
    for (int round = 75; round <= 285; round += 15) {
        geo::Polygon wood = geo::disc({}, random.between(35.0f, 60.0f), 11);
        const glm::vec2 middle = on_the_hill(random.between(330.0f, 470.0f), static_cast<float>(round));
        for (glm::vec2& point : wood.outer) point = middle + point * random.between(0.7f, 1.2f);
        mapper.area(std::move(wood), random.chance(0.35f) ? "landuse=orchard" : "natural=wood");
    }
}

// They are all beyond the part that is played in.
void map_farms(Mapper& mapper, Random& random) {
    constexpr std::array uses{"landuse=forest", "landuse=meadow", "landuse=orchard", "natural=wood"};
    for (int farm = 0; farm < 70; ++farm) {
        const glm::vec2 along = geo::flat(look_direction(random.between(0.0f, 360.0f)));
        const glm::vec2 place = along * random.between(680.0f, 1100.0f);
        if (std::abs(place.y - by_the_river(place.x, 0.0f).y) < 130.0f) continue;
        mapper.area(geo::rectangle(place, along, {11.0f, 17.0f}),
                    "building=farm building:levels=2 roof:shape=gabled");
        const char* use = uses[random.below(uses.size())];
        mapper.area(geo::disc(place + along * 85.0f, random.between(45.0f, 70.0f), 9), use);
    }
}

}  // namespace

void map_valley(Mapper& mapper) {
    Random random(7, "valley");
    geo::Polygon country = geo::polygon_of({glm::vec2(-1600.0f), glm::vec2(1600.0f)});
    country.holes.emplace_back();
    for (int round = 0; round < 360; round += 6)
        country.holes.back().push_back(on_the_hill(224.0f, static_cast<float>(round)));
    country.holes.push_back(
        riverside_strip(avenues.front(), avenues.back(), half_river, river_streets.back()).outer);
    mapper.area(std::move(country), "landuse=meadow");
    map_river(mapper);
    map_new_quarter(mapper, random);
    map_farms(mapper, random);
    map_woods(mapper, random);
}

}  // namespace swathe::city
