#pragma once

#include "app/options.hpp"
#include "game/replay/reader.hpp"
#include "view/shelf.hpp"

// What joins a replay to the files and options around it. All of it throws InputError.
namespace swathe::app {

// From the file's head alone.
[[nodiscard]] view::KeptReplay describe_replay(const std::string& path);

[[nodiscard]] game::Sources sources_of(const LevelChoice& level, const std::string& enemy);

// Where a replay's files are now.
struct FoundSources {
    LevelChoice level;
    std::string enemy;
    std::string misfit;  // as in game::ReplayHead, if one has changed or the enemy is missing
};
// Each is the one that the options name, or else is where it was, or else is beside the replay.
[[nodiscard]] FoundSources find_sources(const game::Replay& replay, const RunOptions& options);

// Throws WrongCall if an option that was given says otherwise than the replay.
void check_options_agree(const game::Replay& replay, const RunOptions& options);

}  // namespace swathe::app
