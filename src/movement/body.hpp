#pragma once

#include <array>
#include <optional>

#include "movement/footing.hpp"
#include "movement/sweep.hpp"
#include "movement/tuning.hpp"

namespace swathe::movement {

// The walls and ceilings met during one motion.
class Obstacles {
public:
    static constexpr int capacity = 5;

    void add(glm::vec3 normal) { normals_[count_++] = normal; }
    [[nodiscard]] bool empty() const { return count_ == 0; }
    // What is left of a velocity or a motion once it goes into none of them.
    [[nodiscard]] glm::vec3 clip(glm::vec3 motion) const;

private:
    std::array<glm::vec3, capacity> normals_{};
    int count_ = 0;
};

struct Travel {
    glm::vec3 feet{0.0f};
    Obstacles obstacles;
    std::optional<Footing> footing;  // set when the motion ends on the ground
};

// Carries an upright capsule through a world. It holds no state: every move is built from these.
class Body {
public:
    Body(const MoveTuning& tuning, const TriangleSource& world, bool crouched = false);

    [[nodiscard]] Capsule capsule(glm::vec3 feet) const;
    // Follows the floor over slopes and steps, keeping the whole of the horizontal motion.
    // `sink` is how far the floor itself may have dropped.
    [[nodiscard]] Travel walk(glm::vec3 feet, const Footing& footing, glm::vec3 motion, float sink) const;
    // Slides along walls and ceilings, and lands on floors.
    [[nodiscard]] Travel fly(glm::vec3 feet, glm::vec3 motion) const;

    // Goes straight, and stops at whatever it touches.
    [[nodiscard]] glm::vec3 approach(glm::vec3 feet, glm::vec3 motion) const;

    [[nodiscard]] std::optional<SweepHit> cast(glm::vec3 feet, glm::vec3 motion) const {
        return sweep(capsule(feet), motion, world_);
    }
    // The first face along a ray, from either side. The normal is toward the ray's origin.
    [[nodiscard]] std::optional<SweepHit> probe(const Ray& ray) const;
    // The floor straight under the middle, if it is no more than a step down.
    [[nodiscard]] std::optional<SweepHit> floor_under(glm::vec3 feet) const;
    [[nodiscard]] bool walkable(glm::vec3 normal) const { return normal.y >= least_floor_normal_; }

private:
    [[nodiscard]] Travel pace(glm::vec3 feet, const Footing& footing, glm::vec3 motion, float sink) const;
    [[nodiscard]] Travel glide(glm::vec3 feet, glm::vec3 motion) const;
    [[nodiscard]] Travel follow_floor(glm::vec3 feet, Footing footing, glm::vec3 motion) const;
    [[nodiscard]] Travel step_up(glm::vec3 feet, glm::vec3 motion) const;
    void settle(Travel& travel, float depth, glm::vec3 motion) const;

    const MoveTuning& tuning_;
    const TriangleSource& world_;
    float height_;
    float least_floor_normal_;
};

}  // namespace swathe::movement
