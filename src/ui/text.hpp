#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/painter.hpp"

namespace swathe::ui {

// 12345 as "12,345".
[[nodiscard]] std::string grouped(std::int64_t number);
// Only ASCII changes, whatever the locale. Underscores become spaces.
[[nodiscard]] std::string upper_case(std::string_view name);

// Off the front of UTF-8 text that is not empty. A byte that is not valid comes back alone, as "?".
[[nodiscard]] int take_glyph(std::string_view& text);

// Breaks at new lines and between words, or within a word that is longer than a line.
[[nodiscard]] std::vector<std::string_view> wrapped(std::string_view words, const Type& type, float width);

// A file's name is known by both its ends, so it loses its middle.
enum class Elide : std::uint8_t { end, middle, start };
[[nodiscard]] std::string elided(std::string_view words, const Type& type, float width,
                                 Elide where = Elide::end);

}  // namespace swathe::ui
