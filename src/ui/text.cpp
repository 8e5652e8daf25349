#include "ui/text.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "ui/font.hpp"

namespace swathe::ui {
namespace {

// The bytes of as many whole letters as fit.
std::size_t bytes_within(std::string_view words, const Type& type, float width) {
    const Font& font = hud_font();
    float ems = -type.spacing;
    for (std::string_view rest = words; !rest.empty();) {
        const std::size_t before = words.size() - rest.size();
        ems += font.glyph(take_glyph(rest)).advance + type.spacing;
        if (ems * type.size > width) return before;
    }
    return words.size();
}

}  // namespace

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    const int sign = number < 0 ? 1 : 0;
    for (auto place = std::ssize(digits) - 3; place > sign; place -= 3) digits.insert(place, 1, ',');
    return digits;
}

std::string upper_case(std::string_view name) {
    std::string words(name);
    for (char& letter : words) {
        if (letter == '_') letter = ' ';
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    }
    return words;
}

int take_glyph(std::string_view& text) {
    return static_cast<int>(take_letter(text).value_or(U'?'));
}

std::vector<std::string_view> wrapped(std::string_view words, const Type& type, float width) {
    std::vector<std::string_view> lines;
    while (!words.empty()) {
        const std::size_t fits = std::max<std::size_t>(bytes_within(words, type, width), 1);
        std::size_t gap = words.substr(0, fits + 1).find('\n');
        if (gap == std::string_view::npos && fits < words.size()) gap = words.rfind(' ', fits);
        lines.push_back(words.substr(0, std::min(gap, fits)));
        words.remove_prefix(gap == std::string_view::npos ? fits : gap + 1);
    }
    return lines;
}

std::string elided(std::string_view words, const Type& type, float width, Elide where) {
    constexpr std::string_view dots = "…";
    const float whole = width_of(words, type);
    if (whole <= width) return std::string(words);
    const float room = std::max(width - width_of(dots, type) - 2.0f * type.spacing * type.size, 0.0f);
    const float head = where == Elide::end ? room : where == Elide::middle ? 0.55f * room : 0.0f;
    std::string_view tail = words.substr(bytes_within(words, type, whole - (room - head)));
    if (!tail.empty()) static_cast<void>(take_glyph(tail));
    return std::string(words.substr(0, bytes_within(words, type, head))).append(dots).append(tail);
}

}  // namespace swathe::ui
