#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace swathe::crowd {

enum class Way : std::uint8_t {
    walk,    // with perhaps a drop
    barred,  // no walk gets there, so it leads to a climb
    climb,   // up the wall or the ledge that it points at
    none
};

// The way to the goal from one cell. Four bytes, so that a vector lane gathers it in one load.
struct Arrow {
    static constexpr float distance_unit = 0.125f;  // m
    static constexpr int distance_bits = 14;
    static constexpr int furthest = (1 << distance_bits) - 1;

    std::int8_t x = 0, z = 0;     // a direction of length 127, or zero
    std::uint16_t bits = 0xffff;  // the distance, and above it the Way

    // `toward` is x and z, of any length.
    [[nodiscard]] static Arrow along(glm::vec2 toward, float metres, Way way) {
        const glm::vec2 direction = toward * (127.0f / std::max(glm::length(toward), 1e-6f));
        const float distance = std::min(metres / distance_unit, float{furthest});
        return {
            static_cast<std::int8_t>(direction.x), static_cast<std::int8_t>(direction.y),
            static_cast<std::uint16_t>(static_cast<int>(distance) | static_cast<int>(way) << distance_bits)};
    }

    [[nodiscard]] Way way() const { return static_cast<Way>(bits >> distance_bits); }
    // With no climbing.
    [[nodiscard]] bool reaches() const { return way() == Way::walk; }
    [[nodiscard]] bool leads() const { return way() != Way::none; }
    [[nodiscard]] float metres() const { return static_cast<float>(bits & furthest) * distance_unit; }
};

}  // namespace swathe::crowd
