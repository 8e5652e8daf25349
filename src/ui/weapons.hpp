#pragma once

#include <optional>
#include <string_view>

#include "ui/gun_readout.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

[[nodiscard]] std::string_view label_of(game::WeaponKind weapon);

// Of the rifle or the blade.
void paint_reticle(view::DrawList& list, game::WeaponKind weapon, const view::Animation& animation);
// The ray gun's reticle, which fills with a charge and unwinds with the lock. Times are on the game's clock.
void paint_charge_ring(view::DrawList& list, const GunReadout& gun, float now,
                       std::optional<float> charged_at);
// Why the ray gun did not fire, and what to do about it.
void paint_dry_notice(view::DrawList& list, const GunReadout& gun, float born);
// The line that a focused cut will take, and the way along it. `angle` is as in game::Swing.
void paint_cut_guide(view::DrawList& list, float angle);
// Every weapon with its key, and the one in hand lit.
void paint_weapon_slots(view::DrawList& list, game::WeaponKind in_hand);

}  // namespace swathe::ui
