#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace swathe {

// Input that cannot be used. Our own mistakes assert instead.
// Reads as "moves.txt:7: 'jmp' is not a control; did you mean 'jump'?".
class InputError : public std::runtime_error {
public:
    InputError(std::string_view place, std::string_view problem, std::string_view fix);
    InputError(std::string_view file, int line, std::string_view problem, std::string_view fix);
};

// The fix for a word that is not among `choices`: the one that it resembles, or else all of them.
[[nodiscard]] std::string suggest(std::string_view word, std::span<const std::string_view> choices);

// A user's text, quoted, shortened and made safe to print.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace swathe
