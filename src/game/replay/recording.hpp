#pragma once

#include "game/replay/columns.hpp"
#include "game/replay/head.hpp"

namespace swathe::game {

class Game;

// A digest of the player, the score and a sample of the crowds. Unlike Game::state_hash, it costs the same
// with any number of enemies.
[[nodiscard]] std::uint64_t spot_check(const Game& game);

// Writes a run down as it is played. It allocates again only when an hour or so has filled its room.
class Recording {
public:
    explicit Recording(const Game& game);

    // Call after every tick, with the command that the game was given, which must be as_recorded().
    void add(const Command& command, const Game& game);
    // The whole file, up to now. It fills in the parts of the head that the game knows, but not the setup,
    // which the game may have changed.
    [[nodiscard]] std::string file(ReplayHead head, const Game& game) const;
    // In bytes, near enough.
    [[nodiscard]] std::size_t size() const { return chunks_.size(); }

private:
    void put_ticks(std::string& content, const Game& game) const;

    int blocks_;
    RowCoder commands_ = command_coder(), track_ = track_coder();
    std::string chunks_;
    // The ticks that are not yet in a chunk.
    int open_ticks_ = 0;
    std::string open_commands_, open_track_, scratch_;
};

}  // namespace swathe::game
