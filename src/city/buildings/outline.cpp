#include "city/buildings/outline.hpp"

namespace swathe::city::buildings {
namespace {

geo::Line tidied_ring(const geo::Line& ring, float tolerance) {
    if (ring.size() < 3) return {};
    // The point farthest from another is a true corner, so the walk starts there.
    const std::size_t start =
        std::ranges::max_element(ring, {}, [&](glm::vec2 point) { return glm::distance(point, ring[0]); }) -
        ring.begin();
    const auto point = [&](std::size_t i) { return ring[(start + i) % ring.size()]; };
    geo::Line kept{point(0)};
    std::size_t last = 0;
    for (std::size_t next = 2; next <= ring.size(); ++next) {
        bool straight = true;
        for (std::size_t i = last + 1; i < next && straight; ++i)
            straight = glm::distance(point(i), geo::closest_on_edge(point(i), point(last), point(next))) <=
                       tolerance;
        if (straight) continue;
        last = next - 1;
        if (point(last) != kept.back() && point(last) != kept.front()) kept.push_back(point(last));
    }
    return kept;
}

}  // namespace

Edge edge_between(glm::vec2 from, glm::vec2 to) {
    const float length = glm::distance(from, to);
    const glm::vec2 along = length > 0.0f ? (to - from) / length : glm::vec2(1.0f, 0.0f);
    return {from, to, along, geo::to_the_right(along), length};
}

std::vector<Edge> edges_of(const geo::Polygon& polygon) {
    std::vector<Edge> edges;
    edges.reserve(polygon.outer.size());
    for (std::uint32_t ring = 0; ring <= polygon.holes.size(); ++ring) {
        const geo::Line& points = ring == 0 ? polygon.outer : polygon.holes[ring - 1];
        const auto first = static_cast<std::uint32_t>(edges.size());
        const auto count = static_cast<std::uint32_t>(points.size());
        for (std::uint32_t i = 0; i < count; ++i) {
            Edge& edge = edges.emplace_back(edge_between(points[i], points[(i + 1) % count]));
            edge.ring = ring;
            edge.previous = first + (i + count - 1) % count;
            edge.next = first + (i + 1) % count;
        }
    }
    return edges;
}

const Edge& longest_of(std::span<const Edge> edges) {
    return *std::ranges::max_element(edges, {}, &Edge::length);
}

glm::vec2 mitre(const Edge& before, const Edge& after) {
    return (before.out + after.out) / std::max(1.0f + glm::dot(before.out, after.out), 0.3f);
}

geo::Polygon tidied(const geo::Polygon& polygon, float tolerance) {
    constexpr double least_hole = 0.25;  // m^2
    geo::Polygon tidy{tidied_ring(polygon.outer, tolerance)};
    for (const geo::Line& hole : polygon.holes) {
        geo::Line ring = tidied_ring(hole, tolerance);
        if (geo::signed_area(ring) < -least_hole) tidy.holes.push_back(std::move(ring));
    }
    return tidy;
}

float breadth_of(const geo::Polygon& polygon) {
    if (polygon.outer.size() < 3) return 0.0f;
    const auto round = [](const geo::Line& ring) {
        return ring.empty() ? 0.0f : geo::length_of(ring) + glm::distance(ring.back(), ring.front());
    };
    float perimeter = round(polygon.outer);
    for (const geo::Line& hole : polygon.holes) perimeter += round(hole);
    return 2.0f * static_cast<float>(geo::area_of(polygon)) / std::max(perimeter, 1e-6f);
}

glm::vec2 centroid_of(std::span<const glm::vec2> ring) {
    glm::vec2 sum{0.0f};
    float weight = 0.0f;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        const glm::vec2 a = ring[i - 1] - ring[0];
        const glm::vec2 b = ring[i] - ring[0];
        const float area = a.y * b.x - a.x * b.y;
        sum += (a + b) * area;
        weight += 3.0f * area;
    }
    return weight == 0.0f ? ring[0] : ring[0] + sum / weight;
}

glm::vec2 point_inside(const geo::Polygon& polygon) {
    const glm::vec2 centre = centroid_of(polygon.outer);
    if (geo::contains(polygon, centre)) return centre;
    const Edge edge = longest_of(edges_of(polygon));
    const glm::vec2 deep = edge.middle(-0.5f * breadth_of(polygon));
    return geo::contains(polygon, deep) ? deep : edge.middle(-0.02f);
}

}  // namespace swathe::city::buildings
