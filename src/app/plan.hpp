#pragma once

#include "app/options.hpp"
#include "core/function_ref.hpp"
#include "game/input/script.hpp"
#include "game/replay/reader.hpp"

namespace swathe::app {

// Gives null for the arena.
using LoadStage = FunctionRef<std::shared_ptr<const level::Stage>(const LevelChoice&)>;

// The options of a run, with their files read.
struct Plan {
    game::Setup setup;
    LevelChoice level;
    game::Sources sources;
    game::Occasion occasion;
    bool seeded = false;  // by an option, a replay or a ghost; otherwise any seed would do

    std::optional<game::Script> script;
    std::optional<game::Habit> bot;
    std::shared_ptr<const game::Replay> replay;
    std::string misfit;  // why the replay can only be a ghost, if so; the setup is then of an empty level
    std::optional<std::int64_t> ticks;          // from --seconds, or else the script
    std::shared_ptr<const game::Replay> ghost;  // to race

    // Throws InputError. The level, which takes longest, is loaded last.
    Plan(const RunOptions& options, LoadStage load);
    explicit Plan(const RunOptions& options);

    [[nodiscard]] bool has_a_pilot() const { return bot || script || replay; }
    [[nodiscard]] bool player_can_die() const;
    // With nobody there to stop it, a run needs an end of its own.
    [[nodiscard]] std::int64_t unattended_ticks() const;

private:
    void follow_options(const RunOptions& options, LoadStage load);
    void follow_replay(const RunOptions& options, LoadStage load);
};

}  // namespace swathe::app
