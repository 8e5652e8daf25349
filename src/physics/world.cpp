#include "physics/world.hpp"

namespace swathe::physics {

using movement::SurfaceKind;

World::World(Solids fixed, LiftGrid lifts)
    : fixed_{TriangleTree(std::move(fixed.plain)), TriangleTree(std::move(fixed.climbable)),
             TriangleTree(std::move(fixed.pads)), TriangleTree(std::move(fixed.fence))},
      lifts_(std::move(lifts)) {}

void World::for_each_surface(const Bounds& region, FunctionRef<void(const movement::Surface&)> visit) const {
    for (std::size_t kind = 0; kind < fixed_.size(); ++kind) {
        fixed_[kind].for_each_near(region, [&](const Triangle& triangle) {
            visit({triangle, glm::vec3(0.0f), static_cast<SurfaceKind>(kind)});
        });
    }
    lifts_.for_each_near(region, visit);
}

std::optional<RayHit> World::cast(const Ray& ray) const {
    std::optional<RayHit> nearest;
    Ray remaining = ray;
    const auto test = [&](const movement::Surface& surface, bool both_sides) {
        const Triangle& triangle = surface.triangle;
        const bool behind =
            glm::dot(glm::cross(triangle.b - triangle.a, triangle.c - triangle.a), ray.direction) >= 0.0f;
        const auto distance = behind && !both_sides ? std::nullopt : intersect(remaining, triangle);
        if (!distance) return false;
        remaining.length = *distance;
        nearest = RayHit{*distance, ray.at(*distance), behind ? -triangle.normal() : triangle.normal(),
                         surface.velocity, behind};
        return true;
    };
    lifts_.for_each_near(ray, [&test](const movement::Surface& surface) { return test(surface, false); });
    for (const TriangleTree& tree : std::span(fixed_).first(static_cast<std::size_t>(SurfaceKind::slick))) {
        tree.for_each_near(ray, [&test](const Triangle& triangle) { test({triangle}, true); });
    }
    return nearest;
}

}  // namespace swathe::physics
