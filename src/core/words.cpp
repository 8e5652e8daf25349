#include "core/words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/error.hpp"

namespace swathe {

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blank_letters), text.size()));
    return text.substr(0, text.find_last_not_of(blank_letters) + 1);
}

std::string_view take_until(std::string_view& text, std::string_view stops) {
    const std::string_view taken(text.begin(), std::ranges::find_first_of(text, stops));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

bool is_among(std::string_view word, std::string_view words) {
    while (!word.empty() && !words.empty()) {
        if (take_until(words, " ") == word) return true;
    }
    return false;
}

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0.0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::optional<double> parse_decimal(std::string_view word) {
    if (word.find(',') == std::string_view::npos) return parse_number(word);
    std::string plain(word);
    std::ranges::replace(plain, ',', '.');
    return parse_number(plain);
}

void refuse_doubtful_comma(std::string_view file, int line, std::string_view word) {
    if (word.size() <= 4 || word[word.size() - 4] != ',' || std::abs(parse_decimal(word).value_or(0.0)) < 1.0)
        return;
    throw InputError(file, line,
                     "the comma in " + in_quotes(word) + " could be a decimal comma or group thousands",
                     "write it like 1.5 or 1500");
}

}  // namespace swathe
