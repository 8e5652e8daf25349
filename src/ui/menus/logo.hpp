#pragma once

#include "ui/painter.hpp"

namespace swathe::ui::menus {

// The game's name, which a blade cuts through about half a second after `age` 0. The cut stays molten.
void paint_logo(const Painter& painter, glm::vec2 corner, float width, float age, glm::vec4 blade);

}  // namespace swathe::ui::menus
