#pragma once

#include "app/options.hpp"
#include "view/run_choice.hpp"

namespace swathe::app {

// The options that say what a menu has chosen. Only the seed, the tuning and VR carry over from the command
// line.
[[nodiscard]] RunOptions options_for(const view::RunChoice& choice, const RunOptions& command_line,
                                     const std::string& today);
// The other way, so that a run from the command line is ranked with its like.
[[nodiscard]] view::RunChoice choice_of(const RunOptions& options, const LevelChoice& played);
// What makes a run unlike those in its table, as in "Not ranked: ...". Empty if nothing does.
[[nodiscard]] std::string_view why_unranked(const RunOptions& options);

}  // namespace swathe::app
