#pragma once

#include "game/events.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::audio {

// How a run stands, which is what the music follows.
struct Standing {
    enum class Contest : std::uint8_t { arena, siege, race, swarm };

    Contest contest = Contest::arena;
    float health = 1.0f;  // share of the bar
    bool giant = false;   // is alive

    int wave = 0;  // that is being fought; 0 between waves
    game::Pace pace = game::Pace::rest;
    float stress = 0.0f;  // the director's, from 0 to 1

    bool racing = false, finished = false;
    float progress = 0.0f;  // share of the checkpoints
    float speed = 0.0f;     // m/s, of the player
};

[[nodiscard]] Standing standing_of(const game::Game& game);

}  // namespace swathe::audio
