#include "city/ground/waters.hpp"

#include "city/ground/coast.hpp"
#include "city/ground/lines.hpp"
#include "city/tag_values.hpp"
#include "core/words.hpp"
#include "geo/clipping.hpp"

namespace swathe::city::ground {
namespace {

constexpr float narrowest_deep = 5.0f;  // m

std::optional<Surface> water_of(const geo::Tags& area) {
    if (area.has("building") || is_out_of_sight(area) || area.has("covered")) return std::nullopt;
    if (area["leisure"] == "swimming_pool" || area["amenity"] == "fountain") return Surface::pool;
    if (area["natural"] == "water" || is_among(area["waterway"], "riverbank dock") ||
        is_among(area["landuse"], "reservoir basin pond"))
        return Surface::pond;
    return std::nullopt;
}

float channel_width(const geo::Tags& way) {
    const std::string_view kind = way["waterway"];
    const float usual = kind == "river"                 ? 12.0f
                        : kind == "canal"               ? 9.0f
                        : kind == "stream"              ? 2.0f
                        : is_among(kind, "ditch drain") ? 1.0f
                                                        : 0.0f;
    return usual == 0.0f || is_out_of_sight(way) ? 0.0f : metres_within(way["width"], 0.5f, 500.0f, usual);
}

bool is_deep(const geo::Polygon& pond) {
    constexpr double least_area = 400.0;  // m^2
    const double area = geo::area_of(pond);
    return area >= least_area &&
           2.0 * area >= static_cast<double>(0.8f * narrowest_deep * geo::length_of(pond.outer));
}

void append(geo::Polygons more, geo::Polygons& all) {
    std::ranges::move(more, std::back_inserter(all));
}

geo::Polygons strip_in(const geo::Box& extent, const geo::Way& way, float width, geo::Ends ends) {
    geo::Polygons strips;
    if (!std::isnormal(geo::length_of(way.points))) return strips;
    for (const geo::Line& piece : pieces_in(extent.grown(width), way.points))
        append(geo::widened(piece, width, ends), strips);
    return strips;
}

// The deep part is returned.
geo::Polygons find_inland(const geo::Map& map, const geo::Box& extent, std::vector<Patch>& shallows) {
    geo::Polygons deep;
    for (const geo::Area& area : map.areas) {
        const std::optional<Surface> surface = water_of(area.tags);
        if (!surface || !extent.overlaps(geo::box_of(area.polygons))) continue;
        for (const geo::Polygon& polygon : geo::united(area.polygons)) {
            if (surface == Surface::pond && is_deep(polygon)) {
                deep.push_back(polygon);
            } else {
                shallows.push_back({{polygon}, {*surface}});
            }
        }
    }
    for (const geo::Way& way : map.ways) {
        const float width = channel_width(way.tags);
        if (width >= narrowest_deep) {
            append(strip_in(extent, way, width, geo::Ends::round), deep);
        } else if (width > 0.0f) {
            shallows.push_back({strip_in(extent, way, width, geo::Ends::flat), {Surface::pond}});
        }
    }
    return geo::shared_by(deep, geo::Polygons{geo::polygon_of(extent)});
}

std::vector<Patch> piers_of(const geo::Map& map, const geo::Box& extent) {
    const auto coat = [](const geo::Tags& tags) -> std::optional<Coat> {
        if (tags["man_made"] == "pier") return Coat{surface_of(tags, Surface::planks), Use::footway};
        if (is_among(tags["man_made"], "breakwater groyne")) return Coat{Surface::rock};
        return std::nullopt;
    };
    std::vector<Patch> piers;
    for (const geo::Area& area : map.areas) {
        if (coat(area.tags) && extent.overlaps(geo::box_of(area.polygons)))
            piers.push_back({area.polygons, *coat(area.tags)});
    }
    for (const geo::Way& way : map.ways) {
        if (!coat(way.tags) || way.points.front() == way.points.back()) continue;
        const float width = metres_within(way.tags["width"], 1.5f, 40.0f, 3.0f);
        piers.push_back({strip_in(extent, way, width, geo::Ends::square), *coat(way.tags)});
    }
    return piers;
}

// From the lowest up.
template <class Height>
std::vector<float> bank_heights(const geo::Polygon& shape, const Height& height) {
    std::vector<float> heights;
    const auto add_ring = [&](geo::Line ring) {
        ring.push_back(ring.front());
        for (const glm::vec2 point : ring) heights.push_back(height(point));
        for (const Station& station : stations_along(ring, finest_cell))
            heights.push_back(height(station.at));
    };
    add_ring(shape.outer);
    for (const geo::Line& hole : shape.holes) add_ring(hole);
    std::ranges::sort(heights);
    return heights;
}

std::optional<float> first_level(const geo::Polygon& shape, const geo::HeightGrid& elevation) {
    constexpr float greatest_fall = 8.0f;  // m
    const std::vector<float> banks =
        bank_heights(shape, [&](glm::vec2 point) { return elevation.at(point); });
    const float low = banks[banks.size() / 5];
    const bool channel =
        geo::area_of(shape) < static_cast<double>(0.02f * square(geo::length_of(shape.outer)));
    if (channel && banks[banks.size() * 4 / 5] - low > greatest_fall) return std::nullopt;
    return low - freeboard;
}

}  // namespace

Waters::Waters(const geo::Map& map, const geo::Box& extent, const geo::HeightGrid& elevation)
    : piers(piers_of(map, extent)) {
    geo::Polygons dry;
    for (const Patch& pier : piers) append(pier.shape, dry);
    const geo::Polygons sea = sea_of(map, extent, elevation);
    for (geo::Polygon& shape : geo::without(sea, dry))
        bodies.push_back({std::move(shape), true, elevation.heights.empty() ? -freeboard : 0.0f});
    append(sea, dry);
    for (geo::Polygon& shape : geo::without(find_inland(map, extent, shallows), dry)) {
        const std::optional<float> level = first_level(shape, elevation);
        bodies.push_back({std::move(shape), false, level});
    }
    index_shores();
}

void Waters::index_shores() {
    std::vector<geo::Box> boxes;
    for (std::uint32_t body = 0; body < bodies.size(); ++body) {
        const auto add_ring = [&](const geo::Line& ring) {
            for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
                shores_.push_back({ring[before], ring[i], body});
                boxes.push_back(box_between(ring[before], ring[i]));
            }
        };
        add_ring(bodies[body].shape.outer);
        for (const geo::Line& hole : bodies[body].shape.holes) add_ring(hole);
    }
    index_ = geo::BoxIndex(boxes);
}

void Waters::settle(const Relief& relief) {
    for (Body& body : bodies) {
        if (body.sea || !body.level) continue;
        const float lowest =
            bank_heights(body.shape, [&](glm::vec2 at) { return relief.height(at); }).front();
        body.level = std::min(*body.level, lowest - 0.5f * freeboard);
    }
}

// A ray to the east crosses the shore of the body that it starts in an odd number of times, and the shores of
// all others an even number.
const Body* Waters::at(glm::vec2 point) const {
    std::uint32_t odd = 0;
    index_.for_each_touching({point, {std::numeric_limits<float>::max(), point.y}}, [&](std::size_t number) {
        const auto& [from, to, body] = shores_[number];
        if ((from.y > point.y) != (to.y > point.y) && (rightward(from, to, point) > 0.0f) == (to.y > from.y))
            odd ^= body + 1;
    });
    return odd == 0 || odd > bodies.size() ? nullptr : &bodies[odd - 1];
}

bool Waters::is_within(float reach, glm::vec2 point) const {
    bool near = false;
    index_.for_each_touching(box_round(point, reach), [&](std::size_t shore) {
        near = near || distance_to_edge(point, shores_[shore].from, shores_[shore].to) < reach;
    });
    return near || at(point) != nullptr;
}

}  // namespace swathe::city::ground
