#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace swathe {

// One that fills the whole text, and fits the type.
template <class Whole>
[[nodiscard]] std::optional<Whole> parse_whole(std::string_view text, int base = 10) {
    Whole value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace swathe
