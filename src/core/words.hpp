#pragma once

#include <optional>
#include <string>
#include <string_view>

// Taking text apart. Blanks are spaces and tabs.
namespace swathe {

inline constexpr std::string_view blank_letters = " \t";

[[nodiscard]] std::string_view without_blanks(std::string_view text);
// Takes the text up to the first of `stops`, and drops that stop.
[[nodiscard]] std::string_view take_until(std::string_view& text, std::string_view stops);

// Whether it is one of some words that spaces part.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);

[[nodiscard]] std::string lower_case(std::string_view text);

// A finite decimal number that fills the whole text, whatever the locale.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);
// As parse_number, but with a decimal point or a decimal comma.
[[nodiscard]] std::optional<double> parse_decimal(std::string_view word);
// Throws InputError for a number such as "1,500", which means one thing in Paris and another in London.
void refuse_doubtful_comma(std::string_view file, int line, std::string_view word);

}  // namespace swathe
