#pragma once

#include <string>

#include "view/draw_list.hpp"

namespace swathe::ui {

// 12345 as "12,345".
[[nodiscard]] std::string grouped(std::int64_t number);
// Underscores become spaces.
[[nodiscard]] std::string upper_case(std::string_view name);

// In small print at the foot of the screen.
void paint_credit(view::DrawList& list, std::string_view credit);
// `back` is the label of the button that gives up.
void paint_loading_screen(view::DrawList& list, std::string_view level, std::string_view step, float share,
                          std::string_view back);

}  // namespace swathe::ui
