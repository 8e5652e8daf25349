#pragma once

#include "game/weapons/kind.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

void paint_reticle(view::DrawList& list, game::WeaponKind weapon);
// The line that a focused cut will take, and the way along it. `angle` is as in game::Swing.
void paint_cut_guide(view::DrawList& list, float angle);
// Every weapon with its key, and the one in hand lit.
void paint_weapon_slots(view::DrawList& list, game::WeaponKind in_hand);

}  // namespace swathe::ui
