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
// A message of any length, which fades some seconds after `born`.
void paint_notice(view::DrawList& list, std::string_view words, float born);
void paint_loading_screen(view::DrawList& list, std::string_view level, std::string_view step, float share);
void paint_first_hint(view::DrawList& list);
void paint_pause_screen(view::DrawList& list);
void paint_finish_screen(view::DrawList& list, float seconds);
void paint_death_screen(view::DrawList& list, int wave, std::int64_t kills, std::int64_t score);

}  // namespace swathe::ui
