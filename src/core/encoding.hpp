#pragma once

#include <bit>
#include <optional>
#include <string>
#include <string_view>

namespace swathe {

void append_utf8(std::string& text, char32_t code);
// Off the front of UTF-8 text that is not empty. A byte that begins no valid letter is taken alone, and gives
// none.
[[nodiscard]] std::optional<char32_t> take_letter(std::string_view& text);

// The byte order of text that starts so, if it is UTF-16.
[[nodiscard]] std::optional<std::endian> utf16_order(std::string_view start);
[[nodiscard]] std::string from_utf16(std::string_view bytes, std::endian order);
// UTF-16 is converted, and anything else is left as it is.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

// With U+FFFD for each byte that is no part of a UTF-8 letter.
[[nodiscard]] std::string valid_utf8(std::string_view bytes);
// One line of valid UTF-8 that cannot steer a terminal: each control character becomes a question mark.
[[nodiscard]] std::string printable(std::string_view bytes);

}  // namespace swathe
