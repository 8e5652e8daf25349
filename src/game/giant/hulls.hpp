#pragma once

#include <glm/mat4x3.hpp>
#include <vector>

#include "game/enemies/species.hpp"
#include "movement/contact.hpp"
#include "movement/triangle_source.hpp"

namespace swathe::game {

// The giant's convex hulls, posed just as the shader poses its plates.
// Their surfaces report no velocity: a Rider is carried by the joint that it holds.
class GiantHulls final : public movement::TriangleSource {
public:
    struct Touch : movement::Contact {
        int joint;
    };

    GiantHulls();

    // `lost_limbs` has a bit for each mesh::Limb.
    void pose(const Species& species, const Stance& stance, std::uint8_t lost_limbs);

    void for_each_surface(const Bounds& region,
                          FunctionRef<void(const movement::Surface&)> visit) const override;
    [[nodiscard]] std::optional<float> cast(const Ray& ray) const;
    [[nodiscard]] std::optional<Touch> nearest(const Capsule& capsule, float within) const;
    // Whether more than `depth` of the capsule is in a hull.
    [[nodiscard]] bool overlaps(const Capsule& capsule, float depth) const;

    // From the bind pose into the world, and back.
    [[nodiscard]] glm::vec3 place(int joint, glm::vec3 point) const {
        return joints_[joint] * glm::vec4(point, 1.0f);
    }
    [[nodiscard]] glm::vec3 turn(int joint, glm::vec3 way) const {
        return glm::normalize(glm::mat3(joints_[joint]) * way);
    }
    [[nodiscard]] glm::vec3 unplace(int joint, glm::vec3 point) const;

private:
    struct Shell {
        int joint;
        mesh::Limb limb;
        std::vector<Triangle> bind;
        std::vector<movement::Surface> posed;
        Bounds bounds;  // empty once it is lost
    };

    std::vector<glm::mat4x3> joints_;
    std::vector<Shell> shells_;
};

// The level and, while there is one, the giant.
class Footholds final : public movement::TriangleSource {
public:
    Footholds(const TriangleSource& level, const TriangleSource* giant) : level_(level), giant_(giant) {}

    void for_each_surface(const Bounds& region,
                          FunctionRef<void(const movement::Surface&)> visit) const override {
        level_.for_each_surface(region, visit);
        if (giant_ != nullptr) giant_->for_each_surface(region, visit);
    }

private:
    const TriangleSource& level_;
    const TriangleSource* giant_;
};

}  // namespace swathe::game
