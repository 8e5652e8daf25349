#pragma once

#include "ui/menus/form.hpp"

namespace swathe::ui::menus {

// The game's name, which a blade cuts through about half a second after `age` 0. The cut stays molten.
void paint_logo(const Form& form, glm::vec2 corner, float width, float age);

}  // namespace swathe::ui::menus
