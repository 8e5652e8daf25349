#include "nav/graph.hpp"

namespace swathe::nav {
namespace {

// In metres, along whichever axis it is more.
float distance_to_box(const Graph::Polygon& polygon, Spot spot) {
    glm::ivec2 low = polygon.vertices[0];
    glm::ivec2 high = low;
    for (const glm::ivec2 vertex : polygon.vertices) {
        low = glm::min(low, vertex);
        high = glm::max(high, vertex);
    }
    const Spot outside = glm::max(Spot(low) - spot, spot - Spot(high));
    return static_cast<float>(std::max({outside.x, outside.y, 0.0}) / spots_per_metre);
}

Spot closest_in(const Graph::Polygon& polygon, Spot spot) {
    bool inside = true;
    Spot closest = polygon.outline().back();
    Spot left = closest;
    for (const Spot right : polygon.outline()) {
        const Spot edge = right - left;
        if (turn(right - spot, left - spot) <= 0.0) inside = false;
        const double share = glm::dot(spot - left, edge) / std::max(glm::dot(edge, edge), 1.0);
        const Spot on_edge = left + edge * std::clamp(share, 0.0, 1.0);
        if (glm::distance(on_edge, spot) < glm::distance(closest, spot)) closest = on_edge;
        left = right;
    }
    return inside ? spot : closest;
}

}  // namespace

Spot Graph::spot_of(glm::vec3 point) const {
    return (Spot(point.x, point.z) - Spot(origin.x, origin.z)) * spots_per_metre;
}

glm::vec3 Graph::point_at(Spot spot, float height) const {
    const glm::vec2 on_map = spot / spots_per_metre + Spot(origin.x, origin.z);
    return {on_map.x, height, on_map.y};
}

std::optional<Graph::Place> Graph::nearest(glm::vec3 point) const {
    constexpr float reach = 1.5f;           // m across the map
    constexpr float vertical_reach = 2.0f;  // m
    constexpr float height_error = 0.6f;    // m between a polygon's vertices and the floor
    if (!std::isfinite(point.x + point.y + point.z)) return std::nullopt;
    const auto tile_of = [this](glm::vec3 at) {
        const glm::vec2 tile = glm::vec2(at.x - origin.x, at.z - origin.z) / tile_size;
        return glm::ivec2(glm::clamp(tile, glm::vec2(0.0f), glm::vec2(tiles - 1)));
    };
    const glm::ivec2 first = tile_of(point - reach);
    const glm::ivec2 last = tile_of(point + reach);
    const Spot spot = spot_of(point);

    std::optional<Place> found;
    float least = std::numeric_limits<float>::max();
    for (int z = first.y; z <= last.y; ++z) {
        const PolygonId end = tile_starts[z * tiles.x + last.x + 1];
        for (PolygonId id = tile_starts[z * tiles.x + first.x]; id < end; ++id) {
            const Polygon& polygon = polygons[id];
            const float height = std::clamp(point.y, polygon.low, polygon.high);
            const float rise = std::abs(height - point.y);
            const float storey_cost = 2.0f * std::max(rise - height_error, 0.0f);
            if (rise > vertical_reach || storey_cost >= least) continue;
            if (distance_to_box(polygon, spot) > std::min(reach, least)) continue;
            const glm::vec3 closest = point_at(closest_in(polygon, spot), height);
            const float distance = glm::length(horizontal(closest - point));
            if (distance > reach || distance + storey_cost >= least) continue;
            least = distance + storey_cost;
            found = Place{id, closest};
        }
    }
    return found;
}

}  // namespace swathe::nav
