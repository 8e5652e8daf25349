#pragma once

#include <optional>

#include "physics/lifts.hpp"
#include "physics/triangle_tree.hpp"

namespace swathe::physics {

struct RayHit {
    float distance = 0.0f;
    glm::vec3 point{0.0f}, normal{0.0f};
    glm::vec3 velocity{0.0f};  // m/s of the surface
};

// Everything solid in a level: fixed triangles, lifts, and a fence that stops bodies but not rays.
class World final : public movement::TriangleSource {
public:
    explicit World(std::vector<Triangle> fixed, LiftGrid lifts = {}, std::vector<Triangle> fence = {});

    [[nodiscard]] LiftGrid& lifts() { return lifts_; }
    [[nodiscard]] const LiftGrid& lifts() const { return lifts_; }

    void for_each_surface(const Bounds& region,
                          FunctionRef<void(const movement::Surface&)> visit) const override;
    // Rays meet only the front of a triangle.
    [[nodiscard]] std::optional<RayHit> cast(const Ray& ray) const;
    [[nodiscard]] bool is_clear(glm::vec3 from, glm::vec3 to) const { return !cast(ray_between(from, to)); }

private:
    TriangleTree fixed_;
    LiftGrid lifts_;
    TriangleTree fence_;
};

}  // namespace swathe::physics
