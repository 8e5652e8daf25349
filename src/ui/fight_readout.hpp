#pragma once

#include <bitset>

#include "game/enemies/bolts.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::ui {

using Kinds = std::bitset<game::enemy_kinds.size()>;

// What changes in a fight with no event, and so is read from the game on every tick.
struct FightReadout {
    int enemies_left = 0;     // of the wave
    float multiplier = 1.0f;  // of the score
    float highest_multiplier = 1.0f;
    Kinds alive;
    std::span<const game::Bolt> bolts;
};

[[nodiscard]] FightReadout read_fight(const game::Game& game);

}  // namespace swathe::ui
