#pragma once

#include "forge/town/finish.hpp"
#include "forge/town/sheet.hpp"

namespace swathe::forge::town {

// The side of the square that a bay of one storey is drawn on, and over which a blank wall repeats.
inline constexpr float bay = 3.0f;  // m
inline constexpr int bay_texels = 256;

// Any finish but a front, before its relief is shaded.
[[nodiscard]] Sheet paint_surface(Finish finish);

}  // namespace swathe::forge::town
