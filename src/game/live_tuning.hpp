#pragma once

#include "game/tuning.hpp"
#include "game/upgrades/upgrade.hpp"

namespace swathe::game {

// What a run in VR takes as given, in place of this.
[[nodiscard]] Tuning tuned_for_melee(Tuning tuning);

// Makes `live` the given tuning as the difficulty, the wave and the upgrades have changed it. It is changed
// in place, since the whole game refers to it.
void retune(Tuning& live, const Tuning& given, Difficulty difficulty, int wave, const Ranks& ranks);

}  // namespace swathe::game
