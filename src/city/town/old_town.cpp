// Streets that ring the hill, lanes and stairs that climb it, and the houses between them.

#include <fmt/core.h>

#include <array>

#include "city/town/districts.hpp"
#include "city/town/land.hpp"
#include "core/random.hpp"

namespace swathe::city {
namespace {

constexpr std::array ring_streets{44.0f, 87.0f, 130.0f, 174.0f, 218.0f};  // m out
constexpr float wall_out = 232.0f;
constexpr int street_step = 3;  // degrees between a ring's points
// Degrees round. Every second one runs from the summit to a gate, and the others begin further down.
constexpr std::array lanes{0, 30, 54, 78, 105, 129, 153, 180, 207, 231, 258, 282, 306, 330, 360};
constexpr float set_back = 5.5f;  // m from the middle of a street to its houses

float degrees_for(float metres, float out) {
    return degrees(metres / out);
}

geo::Line arc(float out, int from, int to) {
    geo::Line line;
    for (int round = from; round <= to; round += street_step)
        line.push_back(on_the_hill(out, static_cast<float>(round % 360)));
    return line;
}

geo::Polygon plot(float inner, float outer, float from, float to) {
    const int edges = 1 + static_cast<int>((to - from) / degrees_for(18.0f, outer));
    geo::Polygon polygon;
    for (int i = 0; i < 2 * (edges + 1); ++i) {
        const bool back = i > edges;
        const float share = static_cast<float>(back ? 2 * edges + 1 - i : i) / static_cast<float>(edges);
        polygon.outer.push_back(on_the_hill(back ? inner : outer, glm::mix(from, to, share)));
    }
    return polygon;
}

void map_streets(Mapper& mapper) {
    for (const float out : ring_streets) {
        mapper.way(arc(out, 0, 360), out < 100.0f ? "highway=pedestrian surface=sett width=9"
                                                  : "highway=living_street surface=sett width=6.5");
    }
    mapper.way(arc(boulevard_out, 0, 360), "highway=tertiary lanes=2 sidewalk=both");
    for (std::size_t lane = 0; lane + 1 < lanes.size(); ++lane) {
        const auto at = [&](float out) { return on_the_hill(out, static_cast<float>(lanes[lane])); };
        if (lane % 2 == 0) mapper.way({at(ring_streets[0]), at(ring_streets[1])}, "highway=steps width=7");
        mapper.way({at(ring_streets[1]), at(ring_streets[2]), at(ring_streets[3]), at(ring_streets[4])},
                   lane % 2 == 0 ? "highway=pedestrian surface=sett width=9" : "highway=steps width=6");
        if (lane % 2 == 0)
            mapper.way({at(ring_streets[4]), at(boulevard_out)}, "highway=pedestrian surface=sett width=9");
    }
}

// From gate to gate, with a tower at each end and one between.
void map_wall(Mapper& mapper, int from, int to) {
    mapper.way(arc(wall_out, from + street_step, to - street_step), "barrier=city_wall height=6 width=2.5");
    const float beside_the_gate = degrees_for(10.5f, wall_out);
    for (const float round :
         {static_cast<float>(from) + beside_the_gate, 0.5f * static_cast<float>(from + to),
          static_cast<float>(to) - beside_the_gate}) {
        mapper.area(
            geo::disc(on_the_hill(wall_out, round), 5.2f, 8),
            "building=tower historic=castle building:material=stone building:colour=#c9b79a height=19 "
            "roof:shape=pyramidal roof:height=4 roof:material=roof_tiles");
    }
}

class Terrace {
public:
    Terrace(Mapper& mapper, Random& random) : mapper_(mapper), random_(random) {}

    // Houses side by side, whose fronts are at `front` and whose backs are toward `inward`, which is 1 or -1.
    void add_row(float front, float inward, float from, float to) {
        for (float round = from; round < to;) {
            float next = round + degrees_for(random_.between(7.5f, 13.5f), front);
            if (to - next < degrees_for(6.0f, front)) next = to;
            const float street_side = front + inward * random_.between(0.0f, 0.7f);
            const float back = front + inward * random_.between(9.5f, 12.0f);
            const bool an_alley = round > from && next < to && random_.chance(0.09f);
            if (!an_alley) add_house(street_side, back, round, next);
            round = next;
        }
    }

private:
    void add_house(float front, float back, float from, float to) {
        constexpr std::array colours{"e8c88a", "e0a878", "f0e0c0", "d99a7c",
                                     "e6d2a0", "c9b8a0", "dcb4a4", "b9c4b4"};
        const float middle = 0.5f * (from + to);
        const float from_market = glm::length(on_the_hill(front, middle));
        const bool a_tower = front < 140.0f && random_.chance(0.035f);
        const std::uint32_t storeys =
            a_tower ? 8 + random_.below(3) : (from_market < 130.0f ? 3 : 2) + random_.below(3);
        const char* roof = a_tower || random_.chance(0.14f) ? "flat"
                           : random_.chance(0.3f)           ? "hipped"
                                                            : "gabled";
        const char* material = a_tower || random_.chance(0.15f) ? "stone" : "plaster";
        const char* colour = colours[random_.below(colours.size())];
        mapper_.area(
            plot(std::min(front, back), std::max(front, back), from, to),
            fmt::format("building=residential building:levels={} building:colour=#{} building:material={} "
                        "roof:shape={} roof:material=roof_tiles",
                        storeys, colour, material, roof));
        if (random_.chance(from_market < 110.0f ? 0.7f : 0.15f))
            mapper_.node(on_the_hill(glm::mix(front, back, 0.15f), middle), "shop=convenience");
    }

    Mapper& mapper_;
    Random& random_;
};

void map_block(Mapper& mapper, Random& random, std::size_t ring, float from, float to) {
    const float inner = ring_streets[ring] + set_back;
    const float outer = ring_streets[ring + 1] - set_back;
    const float middle = 0.5f * (inner + outer);
    const bool by_the_market = ring == 2 && (from == 0.0f || to == 360.0f);
    // The market takes the near end of the blocks on either side of the south lane.
    const auto start = [&](float out) {
        return from + degrees_for(by_the_market && from == 0.0f ? 42.0f : set_back, out);
    };
    const auto end = [&](float out) {
        return to - degrees_for(by_the_market && to == 360.0f ? 42.0f : set_back, out);
    };
    if (!by_the_market && ring > 0 && random.chance(0.13f)) {
        mapper.area(plot(inner, outer, start(middle), end(middle)), "leisure=park");
        return;
    }
    Terrace terrace(mapper, random);
    terrace.add_row(inner, 1.0f, start(inner), end(inner));
    terrace.add_row(outer, -1.0f, start(outer), end(outer));
    mapper.area(plot(middle - 4.0f, middle + 4.0f, start(middle), end(middle)), "leisure=garden");
    for (int tree = 0; tree < 2; ++tree)
        mapper.node(on_the_hill(middle, random.between(start(middle), end(middle))), "natural=tree");
}

void map_market(Mapper& mapper) {
    const float reach = degrees_for(42.0f, 152.0f);
    mapper.area(plot(ring_streets[2] + 3.0f, ring_streets[3] - 3.0f, -reach, reach),
                "highway=pedestrian area=yes place=square surface=paving_stones");
    mapper.area(geo::disc({-19.0f, -3.0f}, 3.5f, 12), "amenity=fountain natural=water");
    for (const glm::vec2 bench : geo::disc({-19.0f, -3.0f}, 7.0f, 5).outer)
        mapper.node(bench, "amenity=bench");
    mapper.area(geo::rectangle({23.0f, -2.0f}, glm::normalize(glm::vec2(1.0f, -0.15f)), {16.0f, 9.0f}),
                "building=roof height=6.5 roof:shape=hipped roof:material=roof_tiles");
    for (const float side : {-1.0f, 1.0f}) {
        for (const float out : {141.0f, 152.0f, 163.0f})
            mapper.node(on_the_hill(out, side * degrees_for(36.0f, out)), "natural=tree");
    }
}

}  // namespace

void map_old_town(Mapper& mapper) {
    Random random(7, "old town");
    map_streets(mapper);
    map_market(mapper);
    for (std::size_t ring = 0; ring + 1 < ring_streets.size(); ++ring) {
        const std::size_t stride = ring == 0 ? 2 : 1;
        for (std::size_t lane = 0; lane + stride < lanes.size(); lane += stride)
            map_block(mapper, random, ring, static_cast<float>(lanes[lane]),
                      static_cast<float>(lanes[lane + stride]));
    }
    for (std::size_t lane = 0; lane + 2 < lanes.size(); lane += 2)
        map_wall(mapper, lanes[lane], lanes[lane + 2]);
}

}  // namespace swathe::city
