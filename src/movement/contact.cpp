#include "movement/contact.hpp"

#include <array>

namespace swathe::movement {
namespace {

// Doubles, measured from the capsule, keep normals true on triangles a kilometre wide.
using Point = glm::dvec3;

struct Closest {
    Point on_axis{0.0}, on_triangle{0.0};
    double distance_squared = std::numeric_limits<double>::infinity();

    void offer(const Point& axis_point, const Point& triangle_point) {
        const double candidate = glm::dot(axis_point - triangle_point, axis_point - triangle_point);
        if (candidate < distance_squared) *this = {axis_point, triangle_point, candidate};
    }
};

double unit_ratio(double top, double bottom) {
    return bottom > 0.0 ? std::clamp(top / bottom, 0.0, 1.0) : 0.0;
}

// The axis runs from the origin to `tip`.
void offer_edge(Closest& closest, const Point& tip, const Point& from, const Point& to) {
    const Point edge = to - from;
    const double axis_squared = glm::dot(tip, tip);
    const double edge_squared = glm::dot(edge, edge);
    const double both = glm::dot(tip, edge);
    // Start from where the two lines pass closest, then settle on each segment in turn.
    const double on_line = unit_ratio(glm::dot(tip, from) * edge_squared - glm::dot(edge, from) * both,
                                      axis_squared * edge_squared - both * both);
    const Point on_edge = from + edge * unit_ratio(glm::dot(tip * on_line - from, edge), edge_squared);
    closest.offer(tip * unit_ratio(glm::dot(on_edge, tip), axis_squared), on_edge);
}

bool covers(const std::array<Point, 3>& corners, const Point& normal, const Point& point) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Point edge = corners[(i + 1) % 3] - corners[i];
        if (glm::dot(glm::cross(edge, point - corners[i]), normal) < 0.0) return false;
    }
    return true;
}

}  // namespace

Contact nearest_contact(const Capsule& capsule, const Triangle& triangle) {
    const Point origin(capsule.a);
    const Point tip = Point(capsule.b) - origin;
    const std::array corners{Point(triangle.a) - origin, Point(triangle.b) - origin,
                             Point(triangle.c) - origin};

    Closest closest;
    for (std::size_t i = 0; i < 3; ++i) offer_edge(closest, tip, corners[i], corners[(i + 1) % 3]);

    const Point area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const bool has_face = glm::dot(area, area) > 1e-20;
    const Point normal = has_face ? glm::normalize(area) : Point(up);
    if (has_face) {
        const double base_height = -glm::dot(corners[0], normal);
        const double tip_height = base_height + glm::dot(tip, normal);
        if (base_height * tip_height < 0.0) {
            const Point crossing = tip * (base_height / (base_height - tip_height));
            if (covers(corners, normal, crossing)) {
                const auto depth = static_cast<float>(std::min(base_height, tip_height));
                return {depth - capsule.radius, normal, origin + crossing};
            }
        }
        if (covers(corners, normal, Point(0.0))) closest.offer(Point(0.0), -normal * base_height);
        if (covers(corners, normal, tip)) closest.offer(tip, tip - normal * tip_height);
    }

    const double distance = std::sqrt(closest.distance_squared);
    const Point away = distance > 1e-9 ? (closest.on_axis - closest.on_triangle) / distance : normal;
    return {static_cast<float>(distance) - capsule.radius, away, origin + closest.on_triangle};
}

}  // namespace swathe::movement
