#pragma once

#include <cstdint>

namespace swathe::view {

// Named for the eyes that they suit.
enum class Palette : std::uint8_t { standard, protanopia, deuteranopia, tritanopia };

// How the game is shown. None of it reaches the rules.
struct Comfort {
    float field_of_view = 75.0f;  // vertical degrees
    // Shares of what was designed, down to none.
    float bob = 1.0f, roll = 1.0f, shake = 1.0f, field_of_view_kick = 1.0f, flashes = 1.0f;
    float hud_scale = 1.0f;
    Palette palette = Palette::standard;
    bool captions = false;
    bool hints = true;
    float game_speed = 1.0f;  // simulated seconds in a real one

    bool operator==(const Comfort&) const = default;
};

}  // namespace swathe::view
