#pragma once

#include <string>

namespace swathe {

inline constexpr std::size_t largest_text_file = std::size_t{64} << 20U;

// Reads text as editors really save it (byte order marks, UTF-16, any line ending, no-break spaces)
// and returns plain UTF-8 with \n. Throws InputError.
[[nodiscard]] std::string read_text_file(const std::string& path);

}  // namespace swathe
