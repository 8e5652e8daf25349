#pragma once

#include "app/options.hpp"
#include "game/input/script.hpp"
#include "game/setup.hpp"

namespace swathe::app {

// The options of a run, with their files read.
struct Plan {
    game::Setup setup;
    std::optional<game::Script> script;
    std::optional<game::Habit> bot;
    std::optional<std::int64_t> ticks;  // from --seconds, or else the script

    // Throws InputError. The level, which takes longest, is not yet loaded.
    explicit Plan(const RunOptions& options);

    // Null for the arena.
    void set_stage(std::shared_ptr<const level::Stage> stage, const RunOptions& options);

    [[nodiscard]] bool has_a_pilot() const { return bot || script.has_value(); }
    [[nodiscard]] bool player_can_die() const;
    // With nobody there to stop it, a run needs an end of its own.
    [[nodiscard]] std::int64_t unattended_ticks() const;
};

}  // namespace swathe::app
