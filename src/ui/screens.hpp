#pragma once

#include <string_view>

#include "view/draw_list.hpp"

// What the program shows with neither a HUD nor menus.
namespace swathe::ui {

// In small print at the foot of the screen.
void paint_credit(view::DrawList& list, std::string_view credit);
// `back` is the label of the button that gives up.
void paint_loading_screen(view::DrawList& list, std::string_view level, std::string_view step, float share,
                          std::string_view back);

}  // namespace swathe::ui
