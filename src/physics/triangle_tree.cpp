#include "physics/triangle_tree.hpp"

#include <BulletCollision/CollisionShapes/btOptimizedBvh.h>
#include <BulletCollision/CollisionShapes/btTriangleMesh.h>

#include <span>

#include "physics/bullet_math.hpp"

namespace swathe::physics {
namespace {

class Visitor final : public btNodeOverlapCallback {
public:
    Visitor(std::span<const Triangle> triangles, FunctionRef<void(const Triangle&)> visit)
        : triangles_(triangles), visit_(visit) {}
    void processNode(int /*part*/, int triangle) override { visit_(triangles_[triangle]); }

private:
    std::span<const Triangle> triangles_;
    FunctionRef<void(const Triangle&)> visit_;
};

}  // namespace

struct TriangleTree::Bullet {
    std::vector<Triangle> triangles;
    btOptimizedBvh tree;
};

TriangleTree::TriangleTree(std::vector<Triangle> triangles) {
    if (triangles.empty()) return;
    btTriangleMesh mesh;
    for (const Triangle& triangle : triangles) {
        mesh.addTriangle(to_bullet(triangle.a), to_bullet(triangle.b), to_bullet(triangle.c));
    }
    btVector3 low;
    btVector3 high;
    mesh.calculateAabbBruteForce(low, high);
    bullet_ = std::make_unique<Bullet>();
    bullet_->tree.build(&mesh, /*useQuantizedAabbCompression=*/true, low, high);
    bullet_->triangles = std::move(triangles);
}

TriangleTree::~TriangleTree() = default;
TriangleTree::TriangleTree(TriangleTree&&) noexcept = default;
TriangleTree& TriangleTree::operator=(TriangleTree&&) noexcept = default;

void TriangleTree::for_each_near(const Bounds& region, FunctionRef<void(const Triangle&)> visit) const {
    if (!bullet_) return;
    Visitor visitor(bullet_->triangles, visit);
    bullet_->tree.reportAabbOverlappingNodex(&visitor, to_bullet(region.min), to_bullet(region.max));
}

void TriangleTree::for_each_near(const Ray& ray, FunctionRef<void(const Triangle&)> visit) const {
    if (!bullet_) return;
    Visitor visitor(bullet_->triangles, visit);
    bullet_->tree.reportRayOverlappingNodex(&visitor, to_bullet(ray.origin), to_bullet(ray.at(ray.length)));
}

}  // namespace swathe::physics
