#pragma once

#include "game/command.hpp"
#include "game/replay/footprint.hpp"
#include "game/replay/rows.hpp"

// Which column of a replay's rows holds what, and in what unit.
namespace swathe::game {

// The nearest command that a replay can hold. The game is given this one, so that the two never differ.
// A value with no more than three decimals stays exactly as it is, and rotations come out of unit length.
[[nodiscard]] Command as_recorded(const Command& command);

[[nodiscard]] RowCoder command_coder();
[[nodiscard]] ReplayRow row_of(const Command& command);
[[nodiscard]] Command command_from(const ReplayRow& row);

[[nodiscard]] RowCoder track_coder();
[[nodiscard]] ReplayRow row_of(const Footprint& print);
[[nodiscard]] Footprint footprint_from(const ReplayRow& row);

}  // namespace swathe::game
