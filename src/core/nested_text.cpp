#include "core/nested_text.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/text_file.hpp"
#include "core/words.hpp"

namespace swathe {
namespace {

// The place of the last letter of the string that opens at `at`. TOML has four kinds, and JSON one of them.
std::size_t end_of_string(std::string_view text, std::size_t at) {
    const char quote = text[at];
    const std::string_view tripled = quote == '"' ? R"(""")" : "'''";
    const std::string_view mark = text.substr(at).starts_with(tripled) ? tripled : tripled.substr(0, 1);
    for (at += mark.size(); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (text[at] == quote && text.substr(at).starts_with(mark)) {
            return mark.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
        }
    }
    return text.size();
}

// The same line, with its value as TOML spells it.
std::string respelt(const std::string& path, int number, std::string_view line) {
    std::string_view rest = line.substr(0, line.find('#'));
    static_cast<void>(take_until(rest, "="));
    const std::string_view value = without_blanks(rest);
    std::string proper = lower_case(value);
    if (!is_among(proper, "true false") && (value.ends_with(',') || !parse_decimal(value)))
        return std::string(line);
    refuse_doubtful_comma(path, number, value);
    std::ranges::replace(proper, ',', '.');
    return std::string(line).replace(static_cast<std::size_t>(value.data() - line.data()), value.size(),
                                     proper);
}

}  // namespace

void check_nesting(std::string_view file, std::string_view text) {
    constexpr int deepest = 100;
    constexpr std::size_t most_values = 30'000'000, most_objects = 4'000'000;
    int depth = 0;
    int dots = 0;  // each in a TOML key opens a table
    std::size_t values = 0;
    std::size_t objects = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"' || letter == '\'') at = end_of_string(text, at);
        if (letter == '#') at = std::min(text.find('\n', at), text.size()) - 1;
        if (letter == '[' || letter == '{') ++depth;
        if (letter == ']' || letter == '}') --depth;
        if (letter == '.') ++dots;
        if (letter == ',' || letter == '=' || letter == '\n') dots = 0;
        if (letter == ',' || letter == '[' || letter == '{') ++values;
        if (letter == '{') ++objects;
        if (std::max(depth, dots) <= deepest && values <= most_values && objects <= most_objects) continue;
        const int line = 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
        if (values > most_values)
            throw InputError(file, line, "has more than 30 million values", "export less");
        if (objects > most_objects)
            throw InputError(file, line, "has more than 4 million objects", "export less");
        throw InputError(file, line, "nests more than 100 deep",
                         "flatten it, or check that it is the right file");
    }
}

std::string read_toml_file(const std::string& path) {
    constexpr std::size_t largest = std::size_t{16} << 20U;
    const std::string typed = valid_utf8(read_text_file(path));
    if (typed.size() > largest)
        throw InputError(path, "is larger than 16 MiB", "check that it is the right file, or shorten it");
    std::string text;
    std::string_view rest = typed;
    for (int number = 1; !rest.empty(); ++number)
        text.append(respelt(path, number, take_until(rest, "\n"))) += '\n';
    check_nesting(path, text);
    return text;
}

}  // namespace swathe
