#include "geo/shapes.hpp"

namespace swathe::geo {
namespace {

bool encloses(std::span<const glm::vec2> ring, glm::vec2 point) {
    bool inside = false;
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const glm::vec2 a = ring[before];
        const glm::vec2 b = ring[i];
        if ((a.y > point.y) != (b.y > point.y) && point.x - a.x < (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

}  // namespace

Box box_of(std::span<const glm::vec2> points) {
    Box box;
    for (const glm::vec2 point : points) box.add(point);
    return box;
}

Box box_of(std::span<const Polygon> polygons) {
    Box box;
    for (const Polygon& polygon : polygons) {
        for (const glm::vec2 point : polygon.outer) box.add(point);
    }
    return box;
}

Polygon polygon_of(const Box& box) {
    return {{box.min, {box.min.x, box.max.y}, box.max, {box.max.x, box.min.y}}};
}

Polygon rectangle(glm::vec2 centre, glm::vec2 along, glm::vec2 size) {
    const glm::vec2 a = along * (0.5f * size.x);
    const glm::vec2 b = to_the_right(along) * (0.5f * size.y);
    return {{centre - a + b, centre + a + b, centre + a - b, centre - a - b}};
}

Polygon disc(glm::vec2 centre, float radius, int sides) {
    Polygon polygon;
    for (int side = 0; side < sides; ++side) {
        const float yaw = 360.0f * (static_cast<float>(side) + 0.5f) / static_cast<float>(sides);
        polygon.outer.push_back(centre + flat(look_direction(yaw)) * radius);
    }
    return polygon;
}

double signed_area(std::span<const glm::vec2> ring) {
    double twice = 0.0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        const glm::dvec2 a = glm::dvec2(ring[i - 1]) - glm::dvec2(ring[0]);
        const glm::dvec2 b = glm::dvec2(ring[i]) - glm::dvec2(ring[0]);
        twice += a.y * b.x - a.x * b.y;
    }
    return 0.5 * twice;
}

double area_of(const Polygon& polygon) {
    double area = signed_area(polygon.outer);
    for (const Line& hole : polygon.holes) area += signed_area(hole);
    return area;
}

double area_of(std::span<const Polygon> polygons) {
    double area = 0.0;
    for (const Polygon& polygon : polygons) area += area_of(polygon);
    return area;
}

float length_of(std::span<const glm::vec2> line) {
    float length = 0.0f;
    for (std::size_t i = 1; i < line.size(); ++i) length += glm::distance(line[i - 1], line[i]);
    return length;
}

void wind(Polygon& polygon) {
    if (signed_area(polygon.outer) < 0.0) std::ranges::reverse(polygon.outer);
    for (Line& hole : polygon.holes) {
        if (signed_area(hole) > 0.0) std::ranges::reverse(hole);
    }
}

bool contains(const Polygon& polygon, glm::vec2 point) {
    return encloses(polygon.outer, point) &&
           std::ranges::none_of(polygon.holes, [point](const Line& hole) { return encloses(hole, point); });
}

bool contains(std::span<const Polygon> polygons, glm::vec2 point) {
    return std::ranges::any_of(polygons, [point](const Polygon& each) { return contains(each, point); });
}

glm::vec2 closest_on_edge(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 edge = to - from;
    return from + edge * saturate(glm::dot(point - from, edge) / std::max(glm::dot(edge, edge), 1e-12f));
}

}  // namespace swathe::geo
