#pragma once

#include "core/geometry.hpp"
#include "game/enemies/kind.hpp"

namespace swathe::game {

struct Blast {
    glm::vec3 centre;
    float radius;  // m
    float damage;
    float speed;  // m/s that it throws the dead at
    Cause cause = Cause::blast;
    bool by_player = true;
};

// The share of a blast's force that is left at a distance: half, at its edge.
[[nodiscard]] inline float falloff(float distance, float radius) {
    return 1.0f - 0.5f * distance / radius;
}

// The velocity of a player who is thrown that way. It has some lift, so that the floor does not soak it up.
[[nodiscard]] inline glm::vec3 throw_of(const Ray& way, float speed) {
    return normalize_or(way.direction + 0.4f * up, up) * speed;
}

}  // namespace swathe::game
