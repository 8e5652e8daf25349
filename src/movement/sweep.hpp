#pragma once

#include <optional>

#include "movement/triangle_source.hpp"

namespace swathe::movement {

// A capsule stops where it first touches, but only for a triangle that it would go on to enter by more
// than this (m). So gliding over a seam, or along a wall, is never a hit.
inline constexpr float contact_slop = 0.002f;

struct SweepHit {
    float fraction = 0.0f;   // of the motion that is free
    glm::vec3 normal{0.0f};  // of the contact, which on an edge is not the face's
    glm::vec3 point{0.0f};
    Surface surface{};
};

// Exact at any speed: there are no sub-steps to slip between.
[[nodiscard]] std::optional<SweepHit> sweep(const Capsule& capsule, glm::vec3 motion, const Surface& surface);
[[nodiscard]] std::optional<SweepHit> sweep(const Capsule& capsule, glm::vec3 motion,
                                            const TriangleSource& world);

// How far the capsule must move to stay ahead of surfaces that moved into it in the last `seconds`.
[[nodiscard]] glm::vec3 shove(const Capsule& capsule, float seconds, const TriangleSource& world);

// How far the capsule must move to be clear of what it overlaps.
[[nodiscard]] glm::vec3 escape(const Capsule& capsule, const TriangleSource& world);

}  // namespace swathe::movement
