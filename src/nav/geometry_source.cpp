#include "nav/geometry_source.hpp"

namespace swathe::nav {

TriangleList::TriangleList(std::vector<Triangle> triangles) : triangles_(std::move(triangles)) {
    for (const Triangle& triangle : triangles_) {
        for (const glm::vec3 corner : {triangle.a, triangle.b, triangle.c}) bounds_.add(corner);
    }
}

void TriangleList::collect(const Bounds& region, std::vector<Triangle>& triangles) const {
    for (const Triangle& triangle : triangles_) {
        if (triangle.bounds().overlaps(region)) triangles.push_back(triangle);
    }
}

}  // namespace swathe::nav
