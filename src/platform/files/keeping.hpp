#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace swathe::platform {

// Trouble with a player's stored files never stops the game. It is told through these.
using Messages = std::vector<std::string>;

// Renames a file that cannot be used, to a name that is not taken. False if it is still in the way.
[[nodiscard]] bool set_aside(const std::filesystem::path& file, std::string_view trouble, Messages& messages);

// Whole or not at all, making its folder if need be.
bool keep(const std::filesystem::path& file, std::string_view bytes, Messages& messages);

}  // namespace swathe::platform
