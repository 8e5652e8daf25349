#pragma once

#include "ui/emblems.hpp"
#include "view/bindings.hpp"
#include "view/scores.hpp"

// How the menus put things.
namespace swathe::ui::menus {

// "full_screen" as "Full screen".
[[nodiscard]] std::string sentence_case(std::string_view name);
[[nodiscard]] std::string file_name(std::string_view path);
// As 3:07, or 1:03:07.
[[nodiscard]] std::string clock_of(std::int64_t ticks);
// As 1:07.25.
[[nodiscard]] std::string race_time(double seconds);
[[nodiscard]] std::string percentage(float share);

[[nodiscard]] std::string name_of(view::Mode mode);
[[nodiscard]] Emblem emblem_of(view::Mode mode);
[[nodiscard]] std::string_view name_of(view::Action action);
// What sets it apart from the others of its mode, as "Hard · Daily 2026-12-31".
[[nodiscard]] std::string terms_of(const view::Contest& contest);
// What it is ranked by: its score, or its time in Course.
[[nodiscard]] std::string merit_of(const view::Record& record);

}  // namespace swathe::ui::menus
