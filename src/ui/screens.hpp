#pragma once

#include <string>

#include "view/draw_list.hpp"

namespace swathe::ui {

// 12345 as "12,345".
[[nodiscard]] std::string grouped(std::int64_t number);
// Underscores become spaces.
[[nodiscard]] std::string upper_case(std::string_view name);

void paint_first_hint(view::DrawList& list);
void paint_pause_screen(view::DrawList& list);
void paint_finish_screen(view::DrawList& list, float seconds);
void paint_death_screen(view::DrawList& list, int wave, std::int64_t kills, std::int64_t score);

}  // namespace swathe::ui
