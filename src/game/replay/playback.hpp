#pragma once

#include "core/lap.hpp"
#include "game/replay/columns.hpp"
#include "game/replay/reader.hpp"

namespace swathe::game {

class Game;

// Plays a replay's commands into a game for as long as the two agree, and from then on only follows its
// track.
class Playback {
public:
    // With a `misfit`, as in ReplayHead, it is a ghost from the start.
    Playback(std::shared_ptr<const Replay> replay, const std::string& misfit);

    // It must not have ended. Returns the command, unless it is a ghost.
    std::optional<Command> tick(Game& game, Laps* laps = nullptr);

    [[nodiscard]] const Replay& replay() const { return *replay_; }
    // In ticks.
    [[nodiscard]] std::int64_t length() const { return replay_->ticks(); }
    [[nodiscard]] std::int64_t position() const { return position_; }
    [[nodiscard]] bool ended() const { return position_ >= length(); }
    [[nodiscard]] bool is_a_ghost() const { return ghost_; }
    // Whether the game ended as the recorded one did. None until that is known.
    [[nodiscard]] std::optional<bool> matched() const { return matched_; }
    // What the viewer should know, as a sentence or two. Empty if all is well.
    [[nodiscard]] const std::string& remark() const { return remark_; }

private:
    void compare(const Game& game);
    void become_a_ghost(const std::string& misfit);
    void add_remark(const std::string& sentence);

    std::shared_ptr<const Replay> replay_;
    ByteReader rows_;
    RowCoder commands_ = command_coder();
    std::int64_t position_ = 0;
    std::size_t next_check_ = 0;
    bool ghost_ = false;
    std::optional<bool> matched_;
    std::string remark_;
};

// For following the track alone: the same arena, with nobody in it.
[[nodiscard]] Setup empty_setup(const ReplayHead& head);
// "It plays as a ghost, since ...", for a misfit.
[[nodiscard]] std::string ghost_remark(const std::string& misfit);
// Empty for a whole file.
[[nodiscard]] std::string truncation_remark(const Replay& replay);

}  // namespace swathe::game
