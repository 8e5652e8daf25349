#pragma once

#include "game/upgrades/upgrade.hpp"
#include "ui/stencil.hpp"

namespace swathe::ui {

// On a square of 64 units.
void draw_upgrade(Stencil& pen, game::Upgrade upgrade);

}  // namespace swathe::ui
