#pragma once

#include <string>
#include <string_view>
#include <vector>

// Something in a player's file that was worked around. Like standard error, these belong to the whole
// program.
namespace swathe::app {

// Prints it as one line of standard error, whatever names it holds.
void tell(std::string_view words);
// Tells it and keeps it, from any thread.
void warn(std::string_view words);
// The first few since the last call, for a player who sees no terminal.
[[nodiscard]] std::vector<std::string> take_warnings();

}  // namespace swathe::app
