#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace swathe::test {

// Scenery for tests and benchmarks.
struct Shapes {
    std::vector<Triangle> triangles;

    Shapes& quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d) {
        triangles.push_back({a, b, c});
        triangles.push_back({a, c, d});
        return *this;
    }
    Shapes& floor(float half_width, float y = 0.0f) {
        const float w = half_width;
        return quad({-w, y, -w}, {-w, y, w}, {w, y, w}, {w, y, -w});
    }
    Shapes& box(glm::vec3 l, glm::vec3 h) {
        quad({l.x, h.y, l.z}, {l.x, h.y, h.z}, {h.x, h.y, h.z}, {h.x, h.y, l.z});
        quad({l.x, l.y, l.z}, {h.x, l.y, l.z}, {h.x, l.y, h.z}, {l.x, l.y, h.z});
        quad({l.x, l.y, h.z}, {h.x, l.y, h.z}, {h.x, h.y, h.z}, {l.x, h.y, h.z});
        quad({h.x, l.y, l.z}, {l.x, l.y, l.z}, {l.x, h.y, l.z}, {h.x, h.y, l.z});
        quad({h.x, l.y, h.z}, {h.x, l.y, l.z}, {h.x, h.y, l.z}, {h.x, h.y, h.z});
        return quad({l.x, l.y, l.z}, {l.x, l.y, h.z}, {l.x, h.y, h.z}, {l.x, h.y, l.z});
    }
    // A slope that faces up and runs along X, from `left` to `right`.
    Shapes& slope(glm::vec2 left, glm::vec2 right, float half_width) {
        const float w = half_width;
        return quad({left, -w}, {left, w}, {right, w}, {right, -w});
    }
};

}  // namespace swathe::test
