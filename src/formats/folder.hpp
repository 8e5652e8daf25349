#pragma once

#include <string>

namespace swathe::formats {

inline constexpr std::size_t largest_binary_file = std::size_t{1} << 30U;

// Both throw InputError, also for a file that is larger than that.
[[nodiscard]] std::size_t binary_file_size(const std::string& path);
[[nodiscard]] std::string read_binary_file(const std::string& path);

// The path of a file that `owner` names, such as a texture. Levels are passed from player to player, so one
// may name only what is in or below its own folder, with links followed. Throws InputError.
[[nodiscard]] std::string file_beside(const std::string& owner, std::string name);

}  // namespace swathe::formats
