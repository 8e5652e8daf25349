#pragma once

#include "core/hash.hpp"
#include "game/giant/hulls.hpp"
#include "movement/movement.hpp"

namespace swathe::game {

// Keeps the player on the giant, and out of it. A limb turns, and too fast for a surface's one velocity to
// describe, so the player is moved with the very point that they touch, and then walks on a giant that is
// still.
class Rider {
public:
    explicit Rider(const movement::MoveTuning& tuning) : tuning_(tuning) {}

    // Call before the giant moves.
    void take_hold(const movement::MoveState& player, const GiantHulls& hulls, const Stance& stance,
                   float seconds);
    void let_go();
    // Call after it has: how far the player must move to keep up with it and be clear of it. That is never
    // through the level.
    [[nodiscard]] glm::vec3 follow(const movement::MoveState& player, const GiantHulls& hulls,
                                   const Stance& stance, const movement::TriangleSource& level) const;

    [[nodiscard]] bool touching() const { return joint_.has_value(); }
    // Touching it, or in a jump from it.
    [[nodiscard]] bool aboard() const { return leap_left_ > 0.0f; }
    void hash(Hasher& hasher) const { hasher.add(leap_left_, joint_.value_or(-1)); }

private:
    const movement::MoveTuning& tuning_;
    std::optional<int> joint_;
    glm::vec3 hold_{0.0f}, hold_in_bind_{0.0f};
    Stance stance_before_;
    float leap_left_ = 0.0f;  // s
};

}  // namespace swathe::game
