#pragma once

#include "game/upgrades/card.hpp"
#include "game/upgrades/tuning.hpp"
#include "game/upgrades/upgrade.hpp"

namespace swathe::game {

// How often it can be taken.
[[nodiscard]] int ranks_of(Upgrade upgrade);
// No rule can make an arm sweep further.
[[nodiscard]] constexpr bool works_in_vr(Upgrade upgrade) {
    return upgrade != Upgrade::whirlwind;
}
// As a player reads it.
[[nodiscard]] std::string_view title_of(Upgrade upgrade);

// What those ranks come to, given the first of each.
[[nodiscard]] UpgradeTuning at_ranks(const UpgradeTuning& first, const Ranks& ranks);
// What an upgrade does in all, at its rank among those.
[[nodiscard]] UpgradeCard card_of(Upgrade upgrade, const UpgradeTuning& first, const Ranks& ranks);

}  // namespace swathe::game
