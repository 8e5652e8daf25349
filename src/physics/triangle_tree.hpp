#pragma once

#include <memory>
#include <vector>

#include "core/function_ref.hpp"
#include "core/geometry.hpp"

namespace swathe::physics {

// Triangles that never move, in Bullet's bounding volume hierarchy. It only finds candidates.
class TriangleTree {
public:
    explicit TriangleTree(std::vector<Triangle> triangles);
    ~TriangleTree();
    TriangleTree(TriangleTree&&) noexcept;
    TriangleTree& operator=(TriangleTree&&) noexcept;

    void for_each_near(const Bounds& region, FunctionRef<void(const Triangle&)> visit) const;
    void for_each_near(const Ray& ray, FunctionRef<void(const Triangle&)> visit) const;

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;  // null when there are no triangles
};

}  // namespace swathe::physics
