#include "city/site.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "geo/clipping.hpp"

namespace swathe::city {
namespace {

constexpr float longest_reach = 25'000.0f;  // m; the ground's cost grows with its area, built on or not

geo::Box box_of_buildings(const geo::Map& map, float reach) {
    const Site disc{{glm::vec2(-reach), glm::vec2(reach)}, reach};
    geo::Box all;
    for (const geo::Area& area : map.areas) {
        if (!area.tags.has("building") && !area.tags.has("building:part")) continue;
        const geo::Box box = geo::box_of(area.polygons);
        if (!disc.counts(box) || strays(area)) continue;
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

[[noreturn]] void refuse_empty(const geo::Map& map, float radius, const geo::Notes& notes) {
    std::string problem = fmt::format("has no building or road within {:.0f} m of {:.5f},{:.5f}", radius,
                                      map.origin.lat, map.origin.lon);
    if (!notes.skipped.empty())
        problem += fmt::format(" ({} was skipped: {})", notes.skipped.front().id.text(),
                               notes.skipped.front().reason);
    const bool has_any =
        std::ranges::any_of(map.ways, [](const geo::Way& way) { return way.tags.has("highway"); }) ||
        std::ranges::any_of(map.areas, [](const geo::Area& area) { return area.tags.has("building"); });
    throw InputError(map.name, problem,
                     has_any ? "leave out --center, or check that it gives the latitude first"
                             : "export an area that has streets or buildings in it");
}

void warn_of_the_far_off(const geo::Map& map, const Site& site, geo::Notes& notes) {
    const auto left_out = std::ranges::count_if(map.areas, [&site](const geo::Area& area) {
        return area.tags.has("building") && !site.counts(geo::box_of(area.polygons));
    });
    if (left_out == 0) return;
    notes.warnings.push_back(
        fmt::format("buildings over {} km from the origin were left out, {} in all; give --center for those",
                    longest_reach / 1000.0f, left_out));
}

}  // namespace

bool strays(const geo::Area& building) {
    const float span = glm::length(geo::box_of(building.polygons).size());
    // The longest real ones are sheds of a kilometre or two, and far from needles.
    return span > longest_reach ||
           (span > 1500.0f && geo::area_of(building.polygons) < 0.02 * static_cast<double>(square(span)));
}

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
    radius = std::min(radius, 4.0f * largest_radius);  // of a long, thin map
    geo::Box content = box_of_buildings(map, radius);
    add_roads(map, radius, content);
    if (content.empty()) refuse_empty(map, radius, notes);
    const geo::Polygon circle = geo::disc({}, radius, 48);
    const geo::Polygon around = geo::polygon_of(content.grown(verge));
    const geo::Polygons play = geo::shared_by({&circle, 1}, {&around, 1});
    if (radius > largest_radius && geo::area_of(play) > static_cast<double>(pi * square(largest_radius))) {
        notes.warnings.push_back(fmt::format(
            "play covers {} m, which is the most; what lies beyond is a backdrop", largest_radius));
        return choose_site(map, largest_radius, reach, notes);
    }

    Site site{.reach = std::min(reach, longest_reach), .play = play.empty() ? circle : play.front()};
    site.town = box_of_buildings(map, site.reach);
    site.town.add(content.min);
    site.town.add(content.max);
    site.ground = site.town.grown(outskirts);
    if (reach < longest_reach) return site;

    // The whole map is wanted, with its country roads.
    geo::Box roads;
    add_roads(map, site.reach, roads);
    if (!roads.empty()) {
        const geo::Box bounds = map.declared && map.declared->overlaps(roads) ? *map.declared : roads;
        site.ground.add(glm::max(roads.min, bounds.min));
        site.ground.add(glm::min(roads.max, bounds.max));
    }
    warn_of_the_far_off(map, site, notes);
    return site;
}

}  // namespace swathe::city
