#include "city/city.hpp"

#include "city/ground/ground.hpp"

namespace swathe::city {
namespace {

void add_boundary(const Site& site, const Terrain& terrain, float tallest, Draft& draft) {
    constexpr float margin = 150.0f;  // m; no chain of moves gains so much
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();
    const geo::Line& rim = site.play.outer;
    for (const glm::vec2 point : rim) {
        for (const float share : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
            const float height = terrain.height(point * share);
            low = std::min(low, height - margin);
            high = std::max(high, height + tallest + margin);
        }
    }
    draft.begin("edge", {.playlimit = true});
    for (std::size_t i = 0, before = rim.size() - 1; i < rim.size(); before = i++) {
        draft.add_quad({}, {{{geo::raised(rim[i], low)},
                             {geo::raised(rim[before], low)},
                             {geo::raised(rim[before], high)},
                             {geo::raised(rim[i], high)}}});
    }
}

}  // namespace

City build_city(const geo::Map& map, const Site& site, const geo::HeightGrid& elevation,
                crowd::Workers& workers, geo::Notes& notes, const Watcher& watcher, Textures textures) {
    const Terrain terrain(map, site, elevation);
    const auto setting_between = [&](float from, float to) {
        return Setting{map, site, terrain, workers,
                       [&watcher, from, to](float share) { watcher(glm::mix(from, to, share)); }};
    };
    Buildings buildings;
    Ground ground;
    forge::TownLooks looks{.materials = std::vector<mesh::Material>(forge::finish_count)};
    workers.for_each_range(2, 1, [&](std::size_t job, std::size_t) {
        if (job == 1) {
            if (textures == Textures::painted) looks = forge::town_looks();
            return;
        }
        buildings = build_buildings(setting_between(0.1f, 0.45f), notes);
        ground = build_ground(setting_between(0.45f, 1.0f), buildings.standing, notes);
    });

    City city{.report{.count = buildings.count, .roads = ground.roads, .size = site.town.size()}};
    Draft markers;
    add_boundary(site, terrain, buildings.count.tallest, markers);
    if (ground.spawn) markers.add_marker("player", *ground.spawn, {.spawn = true});
    const auto add_destinations = [&](const char* name, std::span<const glm::vec3> places) {
        for (const glm::vec3 place : places) {
            if (!geo::contains(site.play, geo::flat(place))) continue;
            markers.add_marker(name, place, {.destination = true});
            ++city.report.destinations;
        }
    };
    add_destinations("door", buildings.doors);
    add_destinations("street", ground.meeting_places);

    std::vector<Draft> drafts = std::move(ground.drafts);
    std::ranges::move(buildings.drafts, std::back_inserter(drafts));
    drafts.push_back(std::move(markers));
    city.scenery = join(std::move(drafts), std::move(looks));
    city.scenery.credit = map.credit;
    return city;
}

}  // namespace swathe::city
