#pragma once

#include <span>

#include "view/comfort.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// Whatever was painted in colours::energy, danger or climbable takes that palette's colour for it.
void recolour(std::span<view::Quad> quads, view::Palette palette);

}  // namespace swathe::ui
