#include "city/ground/survey.hpp"

#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

bool ring_within(float reach, glm::vec2 point, const geo::Line& ring) {
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        if (distance_to_edge(point, ring[before], ring[i]) < reach) return true;
    }
    return false;
}

}  // namespace

Survey::Survey(const Setting& setting, std::span<const geo::Polygon> standing)
    : map(setting.map),
      site(setting.site),
      built_up(setting.terrain.landform().built_up),
      streets(setting.terrain.landform().streets),
      waters(setting.terrain.landform().waters),
      relief(setting.terrain.landform().relief),
      decks(setting.terrain.landform()),
      play_(geo::box_of(site.play.outer)) {
    std::vector<geo::Box> boxes;
    const auto add = [&](const geo::Polygon& polygon) {
        footprints_.push_back(&polygon);
        boxes.push_back(geo::box_of(polygon.outer));
    };
    std::ranges::for_each(standing, add);
    for (const geo::Area& area : map.areas) {
        if (area.tags.has("building") && !site.is_in_play(geo::box_of(area.polygons)))
            std::ranges::for_each(area.polygons, add);
    }
    footprint_index_ = geo::BoxIndex(boxes);
}

bool Survey::building_within(float reach, glm::vec2 point) const {
    bool found = false;
    footprint_index_.for_each_touching(box_round(point, reach), [&](std::size_t number) {
        const geo::Polygon& footprint = *footprints_[number];
        const auto near = [&](const geo::Line& ring) { return ring_within(reach, point, ring); };
        found = found || geo::contains(footprint, point) || near(footprint.outer) ||
                std::ranges::any_of(footprint.holes, near);
    });
    return found;
}

bool Survey::way_within(float reach, glm::vec2 point, FunctionRef<bool(std::size_t)> counts) const {
    bool found = false;
    streets.for_each_link(box_round(point, reach), [&](std::size_t link) {
        const Profile& profile = streets.profile(link);
        const float half = decks.is_raised(link) ? profile.reach() : 0.5f * profile.width;
        found = found || (streets.distance(link, point) < half + reach && counts(link));
    });
    return found;
}

bool Survey::has_room(float radius, glm::vec2 point) const {
    // A mapped pavement runs over the one that is drawn, and has room at its sides.
    const auto in_the_way = [&](std::size_t link) {
        return !streets.profile(link).is_path() || decks.is_raised(link) ||
               streets.distance(link, point) < 0.25f * streets.profile(link).width;
    };
    return relief.extent().contains(point) && !way_within(radius, point, in_the_way) &&
           !building_within(radius, point) && !waters.is_within(radius, point);
}

std::optional<std::size_t> Survey::nearest_link(glm::vec2 point, float reach) const {
    std::optional<std::size_t> nearest;
    streets.for_each_link(box_round(point, reach), [&](std::size_t link) {
        const float gap = streets.distance(link, point) - 0.5f * streets.profile(link).width;
        if (gap >= reach) return;
        reach = gap;
        nearest = link;
    });
    return nearest;
}

std::optional<glm::vec2> Survey::room_near(float radius, glm::vec2 point) const {
    if (has_room(radius, point)) return point;
    const std::optional<std::size_t> link = nearest_link(point, radius);
    if (!link) return std::nullopt;
    const glm::vec2 middle = geo::closest_on_edge(point, streets.start(*link), streets.end(*link));
    const glm::vec2 right = geo::to_the_right(heading(streets.start(*link), streets.end(*link)));
    const float side = glm::dot(point - middle, right) < 0.0f ? -1.0f : 1.0f;
    const glm::vec2 aside = middle + right * (side * (0.5f * streets.profile(*link).width + radius + 0.1f));
    return glm::distance(aside, point) < 4.0f && has_room(radius, aside) ? std::optional(aside)
                                                                         : std::nullopt;
}

}  // namespace swathe::city::ground
