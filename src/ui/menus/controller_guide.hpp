#pragma once

#include "ui/menus/form.hpp"

namespace swathe::ui::menus {

// What a headset's controllers do, in that many columns. An input that they lack is left out.
void paint_controller_guide(const Form& form, Rect rect, std::size_t columns);

}  // namespace swathe::ui::menus
