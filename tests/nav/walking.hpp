#pragma once

#include "crowd/flow.hpp"
#include "nav/navigation.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace swathe::test {

using Route = std::vector<glm::vec3>;

inline nav::Navigation build(const Shapes& shapes, int threads = 2, nav::Markings markings = {}) {
    crowd::Workers workers(threads);
    return nav::build_navigation(nav::TriangleList(shapes.triangles), workers, std::move(markings));
}

inline Route route(const nav::Navigation& navigation, glm::vec3 from, glm::vec3 to) {
    Route points;
    navigation.route(from, to, points);
    return points;
}

// Zero where there is no route.
inline float length_of(const Route& points) {
    float length = 0.0f;
    for (std::size_t i = 1; i < points.size(); ++i) length += glm::distance(points[i - 1], points[i]);
    return length;
}

inline crowd::Arrow arrow_between(const nav::Navigation& navigation, glm::vec3 from, glm::vec3 to) {
    crowd::Flow flow;
    flow.reset(navigation.field);
    flow.complete(navigation.field, to);
    const crowd::CellId cell = navigation.field.under(from);
    return cell == crowd::no_cell ? crowd::Arrow{} : flow.arrows()[cell];
}

// Whether a body of this radius touches anything at chest height as it follows the route.
inline bool touches(const Route& points, const Shapes& shapes, float radius) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Ray leg = ray_between(points[i - 1] + up, points[i] + up);
        for (const Triangle& face : shapes.triangles) {
            if (intersect(leg, face) || intersect(leg, Capsule{face.a, face.b, radius}) ||
                intersect(leg, Capsule{face.b, face.c, radius}) ||
                intersect(leg, Capsule{face.c, face.a, radius}))
                return true;
        }
    }
    return false;
}

// Rows of map cells, '.' where there is floor, with a wall 3 m high on each run of the others.
inline Shapes walls_of(const std::vector<std::string>& rows, float cell) {
    const auto at = [cell](std::size_t x, float y, std::size_t z) {
        return glm::vec3(static_cast<float>(x) * cell, y, static_cast<float>(z) * cell);
    };
    const std::size_t width = rows.front().size();
    Shapes shapes;
    shapes.quad(at(0, 0, 0), at(0, 0, rows.size()), at(width, 0, rows.size()), at(width, 0, 0));
    for (std::size_t z = 0; z < rows.size(); ++z) {
        for (std::size_t x = rows[z].find_first_not_of('.'); x < width;) {
            const std::size_t end = std::min(rows[z].find('.', x), width);
            shapes.box(at(x, 0, z), at(end, 3, z + 1));
            x = rows[z].find_first_not_of('.', end);
        }
    }
    return shapes;
}

inline glm::vec3 centre_of_cell(int x, int z, float cell) {
    return glm::vec3(static_cast<float>(x) + 0.5f, 0.0f, static_cast<float>(z) + 0.5f) * cell;
}

}  // namespace swathe::test
