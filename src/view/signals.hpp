#pragma once

#include <glm/vec3.hpp>

#include "view/comfort.hpp"

namespace swathe::view {

// The three things that colour tells the player, as one palette shows them. An eye with two kinds of cone has
// two hues and grey, so each of its palettes gives one of those to each.
struct Signals {
    glm::vec3 energy, danger, climbable;  // on the HUD and in the menus, in sRGB
    // In the world, what can be climbed is repainted, and light is graded.
    glm::vec3 climbing_paint;  // linear; black leaves it yellow
    float mint = 0.0f;         // the share of its blue that cyan light loses
    float amber = 0.0f;        // the share of its red that orange light gains in green
};

inline constexpr Signals standard_signals{{0.33f, 0.9f, 1.0f}, {1.0f, 0.46f, 0.13f}, {1.0f, 0.84f, 0.2f}, {}};

[[nodiscard]] const Signals& signals_of(Palette palette);

}  // namespace swathe::view
