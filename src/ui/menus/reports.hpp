#pragma once

#include "ui/menus/form.hpp"

// The parts with which several screens tell of runs.
namespace swathe::ui::menus {

[[nodiscard]] Emblem emblem_of(game::Upgrade upgrade);

// The mode's emblem and name over the contest's terms.
void paint_contest(const Form& form, Rect rect, const view::Contest& contest);
// A row of a list: its contest and its merit, which `tag` stands over.
void paint_record(const Form& form, Rect rect, const view::Record& record, std::string_view tag = "BEST");
// A panel of a contest's best runs. `marked` is a place in it.
void paint_table(const Form& form, Rect rect, const view::Contest& contest,
                 std::optional<std::size_t> marked = {});
// Side by side, each over its name. They count up as `share` goes to 1.
void paint_figures(const Form& form, Rect rect, const view::Record& record, bool with_merit,
                   float share = 1.0f);
// The upgrades that were taken, under a title and in as many rows as fit. With none it paints nothing.
void paint_build(const Form& form, Rect rect, std::string_view title,
                 std::span<const game::UpgradeCard> upgrades);

}  // namespace swathe::ui::menus
