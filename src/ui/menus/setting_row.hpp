#pragma once

#include "ui/menus/form.hpp"
#include "view/settings.hpp"

namespace swathe::ui::menus {

// With its unit.
[[nodiscard]] std::string words_for(const view::Setting& setting, float value);
// The widget that suits its kind, and a way back to its default. True while it has the focus.
bool setting_row(Form& form, Rect rect, const view::Setting& setting);

}  // namespace swathe::ui::menus
