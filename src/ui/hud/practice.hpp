#pragma once

#include "game/command.hpp"
#include "game/weapons/kind.hpp"
#include "ui/hud/lessons.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::ui {

// A tick, as the coach sees it.
struct Practice {
    Lessons useful;  // here and now
    Lessons done;
    game::WeaponKind in_hand = game::WeaponKind::rifle;
};

// It looks round the level only for what is not `known`. `turn` is in degrees since the last tick.
[[nodiscard]] Practice read_practice(const game::Game& game, const game::Command& command, float turn,
                                     Lessons known);

}  // namespace swathe::ui
