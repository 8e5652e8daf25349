#include "city/site.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "geo/clipping.hpp"

namespace swathe::city {
namespace {

geo::Polygon circle_of(float radius) {
    constexpr int sides = 48;
    geo::Polygon circle;
    for (int side = 0; side < sides; ++side)
        circle.outer.push_back(geo::flat(look_direction(360.0f * static_cast<float>(side) / sides)) * radius);
    return circle;
}

geo::Box box_of_buildings(const geo::Map& map, float reach) {
    const Site disc{{glm::vec2(-reach), glm::vec2(reach)}, reach};
    geo::Box all;
    for (const geo::Area& area : map.areas) {
        if (!area.tags.has("building") && !area.tags.has("building:part")) continue;
        const geo::Box box = geo::box_of(area.polygons);
        if (!disc.counts(box)) continue;
        all.add(box.min);
        all.add(box.max);
    }
    return all;
}

// Roads that were cut off at the edge of an extract may stray far from it.
void add_roads(const geo::Map& map, float reach, geo::Box& all) {
    for (const geo::Way& way : map.ways) {
        if (!way.tags.has("highway")) continue;
        for (std::size_t i = 1; i < way.points.size(); ++i) {
            const glm::vec2 nearest = geo::closest_on_edge(glm::vec2(0.0f), way.points[i - 1], way.points[i]);
            if (glm::length(nearest) > reach) continue;
            for (const glm::vec2 point : {way.points[i - 1], way.points[i]})
                all.add(glm::clamp(point, -reach, reach));
        }
    }
}

}  // namespace

bool Site::is_in_play(const geo::Box& feature) const {
    for (std::size_t i = 0, before = play.outer.size() - 1; i < play.outer.size(); before = i++) {
        const glm::vec2 outward = geo::to_the_right(play.outer[i] - play.outer[before]);
        const float nearest = glm::dot(outward, feature.centre() - play.outer[i]) -
                              0.5f * glm::dot(glm::abs(outward), feature.size());
        if (nearest > 0.0f) return false;
    }
    return true;
}

Site choose_site(const geo::Map& map, float radius, float reach, geo::Notes& notes) {
    constexpr float largest_radius = 1000.0f;  // m; with its roofs, that is near what navigation can hold
    constexpr float verge = 40.0f;             // m of play past the last feature
    constexpr float outskirts = 400.0f;        // m of backdrop past it
    geo::Box content = box_of_buildings(map, radius);
    add_roads(map, radius, content);
    if (content.empty()) {
        throw InputError(
            map.name,
            fmt::format("has no building or road within {:.0f} m of {:.5f},{:.5f}", radius, map.origin.lat,
                        map.origin.lon),
            "choose a part of it that has some with --center and --radius, or export another extract");
    }
    const geo::Polygon circle = circle_of(radius);
    const geo::Polygon around = geo::polygon_of(content.grown(verge));
    const geo::Polygons play = geo::shared_by({&circle, 1}, {&around, 1});
    if (radius > largest_radius && geo::area_of(play) > static_cast<double>(pi * square(largest_radius))) {
        notes.warnings.push_back(fmt::format(
            "play covers {} m, which is the most; what lies beyond is a backdrop", largest_radius));
        return choose_site(map, largest_radius, reach, notes);
    }
    geo::Box town = box_of_buildings(map, reach);
    town.add(content.min);
    town.add(content.max);
    return {town.grown(outskirts), reach, play.empty() ? circle : play.front(), town};
}

}  // namespace swathe::city
