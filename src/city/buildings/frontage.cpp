#include "city/buildings/frontage.hpp"

namespace swathe::city::buildings {
namespace {

std::vector<Gateway> gateways_in(const Edge& wall, const Mass& mass) {
    constexpr float flush = 0.005f;  // m
    std::vector<Gateway> gateways;
    for (const Passage& passage : mass.passages) {
        for (const Edge& side : edges_of(passage.plan)) {
            if (wall.distance_to(side.from) > flush || wall.distance_to(side.to) > flush) continue;
            const Gateway gateway{wall.distance_along(side.from), wall.distance_along(side.to),
                                  passage.ceiling};
            if (gateway.to > gateway.from) gateways.push_back(gateway);
        }
    }
    std::ranges::sort(gateways, {}, &Gateway::from);
    return gateways;
}

Bay survey_bay(const Wall& wall, std::size_t number, const Frontage& frontage) {
    constexpr float alley = 0.5f;  // m; a neighbour that is nearer lies against the wall
    const Mass& mass = frontage.mass;
    const Neighbours& neighbours = frontage.neighbours;
    const float from = wall.start_of(number);
    const float to = wall.start_of(number + 1);
    Bay bay{.hidden = std::numeric_limits<float>::lowest(), .open = !mass.is_raised()};
    for (const float share : {0.15f, 0.5f, 0.85f}) {
        const float along = glm::mix(from, to, share);
        const glm::vec2 before = wall.edge.at(along, alley);
        const float floor = neighbours.floor_at(before);
        bay.ground.add(neighbours.ground_at(wall.edge.at(along)));
        bay.hidden = std::max(bay.hidden, bay.ground.high - sill);
        if (floor == neighbours.ground_at(before)) continue;
        bay.open = false;
        // A party wall is blank, unless it stands well clear.
        const bool is_party = !mass.is_part && mass.eaves - floor < 2.5f * mass.heights.storey &&
                              floor - bay.ground.high > 1.5f * mass.heights.storey;
        bay.hidden = std::max(bay.hidden, is_party ? mass.eaves : floor - sill);
    }
    for (const Gateway& gateway : wall.gateways) {
        if (gateway.to <= from || gateway.from >= to) continue;
        bay.open = false;
        bay.hidden = std::max(bay.hidden, gateway.top);
    }
    for (const float off : {doorstep, doorstep + alley}) {
        const glm::vec2 before = wall.edge.at(wall.middle_of(number), off);
        bay.open = bay.open && neighbours.floor_at(before) == neighbours.ground_at(before);
    }
    return bay;
}

}  // namespace

int bays_in(const Edge& edge, const Style& style) {
    return std::max(static_cast<int>(std::lround(edge.length / style.bay)), 1);
}

Frontage frontage_of(const Mass& mass, const MassIndex& index, const Streets& streets,
                     const Terrain& terrain) {
    Frontage frontage{mass, Neighbours(mass, index, terrain)};
    for (const Edge& edge : edges_of(mass.plan)) {
        Wall wall{edge, std::vector<Bay>(bays_in(edge, mass.style)), gateways_in(edge, mass)};
        for (std::size_t i = 0; i < wall.bays.size(); ++i) wall.bays[i] = survey_bay(wall, i, frontage);
        const bool faces_out = edge.length >= narrowest_bay && std::ranges::any_of(wall.bays, &Bay::open);
        wall.to_street =
            faces_out ? streets.distance_ahead(edge.middle(), edge.out, street_reach) : street_reach;
        frontage.walls.push_back(std::move(wall));
    }
    return frontage;
}

}  // namespace swathe::city::buildings
