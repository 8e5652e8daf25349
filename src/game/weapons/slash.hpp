#pragma once

#include <cstdint>
#include <optional>

#include "core/transform.hpp"
#include "game/weapons/sweep.hpp"

namespace swathe::game {

// The way that a blade in a tracked hand went in one tick. The hilt goes straight and the blade turns evenly,
// so what it sweeps need not be flat.
struct Slash {
    struct Touch {
        glm::vec3 point;    // on the blade
        glm::vec3 heading;  // the way that it travels there
        glm::vec3 normal;   // of the surface that it sweeps there; in a thrust, of its flat
        float share;        // of the tick
    };

    Transform from, to;   // of the hand
    float length = 0.0f;  // m
    std::uint16_t swing = 0;
    std::optional<glm::vec3> lane_start;  // in a dash: where the hilt was as it began

    // From the hilt to the point, at a share of the tick.
    [[nodiscard]] Ray blade(float share) const;
    // No part of the blade goes further than this, in metres.
    [[nodiscard]] float longest_way() const;
    // How the blade moves at `along` metres from the hilt, in metres a tick.
    [[nodiscard]] glm::vec3 motion(float share, float along) const;
    [[nodiscard]] Touch touch(float share, float along) const;
    // However fast it goes, it passes through nothing untouched.
    [[nodiscard]] std::optional<Touch> first_touch(const Capsule& capsule) const;
    // The flat surface that comes nearest to it.
    [[nodiscard]] Sweep flattened() const;
};

}  // namespace swathe::game
