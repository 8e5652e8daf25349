#include "city/buildings/streets.hpp"

#include "city/buildings/outline.hpp"
#include "city/tag_values.hpp"
#include "core/words.hpp"

namespace swathe::city::buildings {

bool is_street(const geo::Tags& tags) {
    if (!tags.has("highway") || is_among(tags["highway"], "proposed construction elevator corridor"))
        return false;
    if (tags["tunnel"] == "building_passage") return parse_levels(tags["level"]).value_or(0.0f) >= 0.0f;
    return !tags.has("indoor") && !tags.has("bridge") && parse_levels(tags["layer"]).value_or(0.0f) >= 0.0f &&
           parse_levels(tags["level"]).value_or(0.0f) >= 0.0f;
}

Streets::Streets(const geo::Map& map, const geo::Box& region) {
    std::vector<geo::Box> boxes;
    for (const geo::Way& way : map.ways) {
        if (!is_street(way.tags)) continue;
        for (std::size_t i = 1; i < way.points.size(); ++i) {
            const geo::Box box = geo::box_of(std::span(way.points).subspan(i - 1, 2));
            if (!box.overlaps(region)) continue;
            stretches_.push_back({way.points[i - 1], way.points[i]});
            boxes.push_back(box);
        }
    }
    index_ = geo::BoxIndex(boxes);
}

float Streets::distance_ahead(glm::vec2 point, glm::vec2 facing, float reach) const {
    float nearest = reach;
    index_.for_each_touching(geo::Box{point, point}.grown(reach), [&](std::size_t i) {
        const glm::vec2 way = geo::closest_on_edge(point, stretches_[i].from, stretches_[i].to) - point;
        if (glm::dot(way, facing) >= 0.6f * glm::length(way)) nearest = std::min(nearest, glm::length(way));
    });
    return nearest;
}

bool Streets::run_through(const geo::Polygon& plan) const {
    constexpr float step = 0.5f;  // m
    const geo::Box box = geo::box_of(plan.outer);
    bool found = false;
    index_.for_each_touching(box, [&](std::size_t i) {
        const Edge street = edge_between(stretches_[i].from, stretches_[i].to);
        const float middle = street.distance_along(box.centre());
        const float reach = 0.5f * glm::length(box.size());
        const float first = std::max(middle - reach, 0.0f);
        const auto steps = static_cast<int>((std::min(middle + reach, street.length) - first) / step);
        for (int k = 1; k < steps && !found; ++k)
            found = geo::contains(plan, street.at(first + step * static_cast<float>(k)));
    });
    return found;
}

}  // namespace swathe::city::buildings
