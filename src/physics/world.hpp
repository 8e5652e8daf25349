#pragma once

#include <array>
#include <optional>

#include "physics/lifts.hpp"
#include "physics/triangle_tree.hpp"

namespace swathe::physics {

struct RayHit {
    float distance = 0.0f;
    glm::vec3 point{0.0f}, normal{0.0f};
    glm::vec3 velocity{0.0f};  // m/s of the surface
    bool from_behind = false;
};

// Triangles that never move, by their kind. The fence is slick, and stops bodies but not rays.
struct Solids {
    std::vector<Triangle> plain, climbable, pads, fence;
};

// Everything solid in a level.
class World final : public movement::TriangleSource {
public:
    explicit World(Solids fixed, LiftGrid lifts = {});

    [[nodiscard]] LiftGrid& lifts() { return lifts_; }
    [[nodiscard]] const LiftGrid& lifts() const { return lifts_; }

    void for_each_surface(const Bounds& region,
                          FunctionRef<void(const movement::Surface&)> visit) const override;
    // Rays meet either side of a fixed triangle, but only the outside of a lift.
    [[nodiscard]] std::optional<RayHit> cast(const Ray& ray) const;
    [[nodiscard]] bool is_clear(glm::vec3 from, glm::vec3 to) const { return !cast(ray_between(from, to)); }

private:
    std::array<TriangleTree, 4> fixed_;  // in the order of SurfaceKind
    LiftGrid lifts_;
};

}  // namespace swathe::physics
