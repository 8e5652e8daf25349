#pragma once

#include <string>
#include <vector>

// Something in a player's file that was worked around. Like standard error, these belong to the whole
// program.
namespace swathe::app {

// Prints it, from any thread.
void warn(std::string words);
// The first few since the last call, for a player who sees no terminal.
[[nodiscard]] std::vector<std::string> take_warnings();

}  // namespace swathe::app
