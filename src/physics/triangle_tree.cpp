#include "physics/triangle_tree.hpp"

#include <BulletCollision/CollisionShapes/btOptimizedBvh.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "physics/bullet_math.hpp"

namespace swathe::physics {
namespace {

// A leaf of the tree has only so many bits for a triangle's number, and the rest for its part's.
constexpr std::size_t part_triangles = std::size_t{1} << (31 - MAX_NUM_PARTS_IN_BITS);

class Visitor final : public btNodeOverlapCallback {
public:
    Visitor(std::span<const Triangle> triangles, FunctionRef<void(const Triangle&)> visit)
        : triangles_(triangles), visit_(visit) {}
    void processNode(int part, int triangle) override {
        visit_(triangles_[part * part_triangles + triangle]);
    }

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
    std::vector<int> corners(3 * std::min(triangles.size(), part_triangles));
    std::iota(corners.begin(), corners.end(), 0);
    btTriangleIndexVertexArray mesh;
    for (std::size_t first = 0; first < triangles.size(); first += part_triangles) {
        static_assert(sizeof(Triangle) == 3 * sizeof(glm::vec3));
        btIndexedMesh part;
        part.m_numTriangles = static_cast<int>(std::min(triangles.size() - first, part_triangles));
        part.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(corners.data());
        part.m_triangleIndexStride = 3 * sizeof(int);
        part.m_numVertices = 3 * part.m_numTriangles;
        part.m_vertexBase = reinterpret_cast<const unsigned char*>(&triangles[first]);
        part.m_vertexStride = sizeof(glm::vec3);
        part.m_vertexType = PHY_FLOAT;
        mesh.addIndexedMesh(part);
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
