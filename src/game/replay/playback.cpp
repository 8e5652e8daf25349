#include "game/replay/playback.hpp"

#include <fmt/core.h>

#include <cassert>

#include "core/time.hpp"
#include "game/game.hpp"
#include "game/replay/recording.hpp"

namespace swathe::game {
namespace {

double seconds_of(std::int64_t ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

}  // namespace

Setup empty_setup(const ReplayHead& head) {
    return {.seed = head.setup.seed,
            .horde = 0,
            .arena_size = head.blocks >= level::smallest_arena ? std::optional(head.blocks) : std::nullopt,
            .tuning = head.setup.tuning,
            .civilians = 0,
            .difficulty = head.setup.difficulty};
}

std::string ghost_remark(const std::string& misfit) {
    return "It plays as a ghost, since " + misfit + ".";
}

std::string truncation_remark(const Replay& replay) {
    if (!replay.truncated) return {};
    return fmt::format("The file is truncated; it plays {:.1f} s of {:.1f} s.", seconds_of(replay.ticks()),
                       seconds_of(replay.head.result.ticks));
}

Playback::Playback(std::shared_ptr<const Replay> replay, const std::string& misfit)
    : replay_(std::move(replay)), rows_(replay_->commands), remark_(truncation_remark(*replay_)) {
    if (!misfit.empty()) become_a_ghost(misfit);
}

std::optional<Command> Playback::tick(Game& game, Laps* laps) {
    assert(!ended());
    if (ghost_) {
        game.retrace(replay_->track[position_++]);
        return std::nullopt;
    }
    const Command command = command_from(commands_.read(rows_));
    game.tick(command, laps);
    ++position_;
    compare(game);
    return command;
}

// The track is compared every tick, so that the ghost takes over before the player has gone astray.
void Playback::compare(const Game& game) {
    const Replay::Check& check = replay_->checks[next_check_];
    bool agree = footprint_from(row_of(game.footprint())).position == replay_->track[position_ - 1].position;
    if (check.tick == position_) {
        agree = agree && check.hash == spot_check(game);
        ++next_check_;
    }
    const ReplayHead& head = replay_->head;
    if (!agree) {
        become_a_ghost(
            fmt::format("it was made under other rules, and no longer matches the game after {:.1f} s",
                        seconds_of(position_)));
    } else if (position_ == head.result.ticks) {
        matched_ = game.state_hash() == head.state_hash && game.result() == head.result;
        if (!*matched_)
            add_remark("It ends differently from the recording, so it was made under other rules.");
    }
}

void Playback::become_a_ghost(const std::string& misfit) {
    ghost_ = true;
    matched_ = false;
    add_remark(ghost_remark(misfit));
}

void Playback::add_remark(const std::string& sentence) {
    remark_ += (remark_.empty() ? "" : " ") + sentence;
}

}  // namespace swathe::game
