#include "city/buildings/passages.hpp"

#include "city/buildings/massing.hpp"
#include "city/tag_values.hpp"
#include "core/words.hpp"
#include "geo/clipping.hpp"

namespace swathe::city::buildings {
namespace {

bool leads_through(const geo::Way& way) {
    constexpr float longest_gateway = 60.0f;  // m; a longer tunnel runs under the town
    if (!is_street(way.tags) || way.tags["area"] == "yes") return false;
    return is_among(way.tags["tunnel"], "building_passage passage covered") || way.tags.has("covered") ||
           (way.tags["tunnel"] == "yes" && geo::length_of(way.points) < longest_gateway);
}

// A way ends on the wall, which it may meet at a slant.
geo::Line lengthened(geo::Line line, float by) {
    line.front() += edge_between(line[1], line.front()).along * by;
    line.back() += edge_between(line[line.size() - 2], line.back()).along * by;
    return line;
}

}  // namespace

Passages::Passages(const Setting& setting) : terrain_(setting.terrain) {
    std::vector<geo::Box> boxes;
    for (const geo::Way& way : setting.map.ways) {
        if (!leads_through(way)) continue;
        const std::string_view highway = way.tags["highway"];
        const bool on_foot = is_among(highway, "footway path steps cycleway");
        const float usual = on_foot ? 3.0f : is_among(highway, "service pedestrian track") ? 3.8f : 7.0f;
        const float width = std::clamp(parse_length(way.tags["width"]).value_or(usual), 2.8f, 20.0f);
        corridors_.push_back({way.points, width, on_foot ? 3.0f : 4.0f});
        boxes.push_back(geo::box_of(way.points).grown(width));
    }
    index_ = geo::BoxIndex(boxes);
}

void Passages::cut(Mass& mass) const {
    constexpr double least_overlap = 0.3;  // m^2
    constexpr float lintel = 0.3f;         // m
    if (mass.foot >= mass.ground.high + headroom - 0.01f) return;
    const std::span plan(&mass.plan, 1);
    geo::Polygons taken;
    float height = 0.0f;
    index_.for_each_touching(mass.box, [&](std::size_t i) {
        const Corridor& corridor = corridors_[i];
        const float width = corridor.width + 2.0f * mass.inset;
        if (geo::area_of(geo::shared_by(plan, geo::widened(corridor.line, width, geo::Ends::flat))) <
            least_overlap)
            return;
        std::ranges::move(geo::widened(lengthened(corridor.line, 0.6f * width), width, geo::Ends::flat),
                          std::back_inserter(taken));
        height = std::max(height, corridor.height + mass.inset);
    });
    if (taken.empty()) return;
    for (geo::Polygon& polygon : geo::shared_by(plan, taken)) {
        const float ground = lie_under(polygon, terrain_).high;
        mass.eaves = std::max(mass.eaves, ground + headroom + lintel);
        const float ceiling = std::min(ground + height, mass.eaves - lintel);
        if (ceiling > mass.foot) mass.passages.push_back({std::move(polygon), ceiling});
    }
}

}  // namespace swathe::city::buildings
