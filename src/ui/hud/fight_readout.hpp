#pragma once

#include <bitset>
#include <optional>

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
    bool stale = false;        // the weapon in hand has worn too far to raise it
    std::optional<int> swarm;  // how many are alive, where there are no waves
    Kinds alive;
    std::span<const game::Bolt> bolts;
};

[[nodiscard]] FightReadout read_fight(const game::Game& game);
// The middle of a crowd that is near the player and out of their sight.
[[nodiscard]] std::optional<glm::vec3> find_unseen_crowd(const game::Game& game);

}  // namespace swathe::ui
