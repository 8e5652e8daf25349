#pragma once

#include <optional>
#include <span>

#include "core/geometry.hpp"
#include "core/transform.hpp"
#include "view/draw_list.hpp"

namespace swathe::view {

// Flat drawing that hangs in the world.
struct Panel {
    const DrawList* list = nullptr;
    Transform pose;          // of its middle; it is read from its +Z side, with +Y up
    glm::vec2 size{1.0f};    // m
    glm::vec2 canvas{1.0f};  // the list's units that this spans
    float opacity = 1.0f;
    float backing = 0.0f;  // from 0 to 1: how much it dims what is behind it
    // m from the eye. What is in front of it hides it, but only if it is this near.
    float hidden_within = 0.0f;
    bool in_the_dark = false;  // of the HUD: it is seen only in a total blackout
};

// What a headset shows in front of the world.
struct Visor {
    std::span<const Panel> hud;
    std::optional<Panel> menus;
    std::optional<Ray> pointer;  // from the hand to the menus
    float vignette = 0.0f;       // from 0 to 1: how far the edges of the view are closed in
    float blackout = 0.0f;       // from 0 to 1; it hides the world and the HUD, but not the menus
};

}  // namespace swathe::view
