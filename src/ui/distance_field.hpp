#pragma once

#include <algorithm>

#include "core/image.hpp"

namespace swathe::ui {

inline constexpr int field_spread = 8;  // texels from an edge at which a field reaches 0 or 255

// What a field holds at so many texels inside the ink.
[[nodiscard]] constexpr std::uint8_t field_value(float depth) {
    return static_cast<std::uint8_t>(std::clamp(128.0f + depth * (127.5f / field_spread), 0.0f, 255.0f));
}

// Turns how much of each texel is inked into its distance from the ink's edge, which is at 128. The ink must
// keep that spread clear of the sides.
// FreeType's own fields are slow enough to hold up the game's start.
[[nodiscard]] Image distance_field(const Image& ink);

}  // namespace swathe::ui
