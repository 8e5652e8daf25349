#include "nav/geometry_source.hpp"

#include <span>

#include "nav/limits.hpp"

namespace swathe::nav {

TriangleList::TriangleList(std::vector<Triangle> triangles) : triangles_(std::move(triangles)) {
    check_corners(triangles_);
    split({1, 0, triangles_.size()});
}

void TriangleList::split(Node node) {
    const auto own = std::span(triangles_).subspan(node.begin, node.end - node.begin);
    const auto middle_of = [](const Triangle& triangle) { return triangle.a + triangle.b + triangle.c; };
    Bounds box;
    Bounds middles;
    for (const Triangle& triangle : own) {
        for (const glm::vec3 corner : {triangle.a, triangle.b, triangle.c}) box.add(corner);
        middles.add(middle_of(triangle));
    }
    boxes_.resize(std::max(boxes_.size(), node.index + 1));
    boxes_[node.index] = box;
    if (node.is_leaf()) return;

    // Tiles are columns, so there is nothing to gain from a split by height.
    const glm::vec3 spread = middles.max - middles.min;
    const int axis = spread.x > spread.z ? 0 : 2;
    std::ranges::nth_element(own, own.begin() + std::ssize(own) / 2, {},
                             [&](const Triangle& triangle) { return middle_of(triangle)[axis]; });
    split(node.first_half());
    split(node.second_half());
}

void TriangleList::collect(const Bounds& region, std::vector<Triangle>& triangles) const {
    collect_under({1, 0, triangles_.size()}, region, triangles);
}

void TriangleList::collect_under(Node node, const Bounds& region, std::vector<Triangle>& triangles) const {
    if (!boxes_[node.index].overlaps(region)) return;
    if (node.is_leaf()) {
        for (std::size_t i = node.begin; i < node.end; ++i) {
            if (triangles_[i].bounds().overlaps(region)) triangles.push_back(triangles_[i]);
        }
    } else {
        collect_under(node.first_half(), region, triangles);
        collect_under(node.second_half(), region, triangles);
    }
}

}  // namespace swathe::nav
