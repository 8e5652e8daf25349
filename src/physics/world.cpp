#include "physics/world.hpp"

namespace swathe::physics {

World::World(std::vector<Triangle> fixed, LiftGrid lifts, std::vector<Triangle> fence)
    : fixed_(std::move(fixed)), lifts_(std::move(lifts)), fence_(std::move(fence)) {}

void World::for_each_surface(const Bounds& region, FunctionRef<void(const movement::Surface&)> visit) const {
    for (const TriangleTree* tree : {&fixed_, &fence_}) {
        tree->for_each_near(region, [visit](const Triangle& triangle) { visit({triangle}); });
    }
    lifts_.for_each_near(region, visit);
}

std::optional<RayHit> World::cast(const Ray& ray) const {
    std::optional<RayHit> nearest;
    Ray remaining = ray;
    const auto test = [&](const movement::Surface& surface) {
        const Triangle& triangle = surface.triangle;
        if (glm::dot(glm::cross(triangle.b - triangle.a, triangle.c - triangle.a), ray.direction) >= 0.0f)
            return false;
        const auto distance = intersect(remaining, triangle);
        if (!distance) return false;
        remaining.length = *distance;
        nearest = RayHit{*distance, ray.at(*distance), triangle.normal(), surface.velocity};
        return true;
    };
    lifts_.for_each_near(ray, test);
    fixed_.for_each_near(ray, [&test](const Triangle& triangle) { test({triangle}); });
    return nearest;
}

}  // namespace swathe::physics
