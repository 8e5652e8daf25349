#include "core/error.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "core/encoding.hpp"

namespace swathe {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

InputError::InputError(std::string_view place, std::string_view problem, std::string_view fix)
    : std::runtime_error(
          printable(std::string(place) + ": " + std::string(problem) + "; " + std::string(fix))) {}

InputError::InputError(std::string_view file, int line, std::string_view problem, std::string_view fix)
    : InputError(std::string(file) + ":" + std::to_string(line), problem, fix) {}

std::string suggest(std::string_view word, std::span<const std::string_view> choices) {
    const auto distance = [word](std::string_view choice) { return edit_distance(word, choice); };
    const auto nearest = std::ranges::min_element(choices, {}, distance);
    if (nearest != choices.end() && distance(*nearest) <= std::min<std::size_t>(2, word.size() / 2)) {
        return "did you mean " + in_quotes(*nearest) + "?";
    }
    std::string list = "use one of:";
    for (const std::string_view choice : choices) list.append(" ").append(choice);
    return list;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::size_t length = std::min(text.size(), longest);
    // No letter is cut in two.
    while (length < text.size() && length < longest + 3 &&
           (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U)
        ++length;
    return '\'' + printable(text.substr(0, length)) + (length < text.size() ? "...'" : "'");
}

}  // namespace swathe
