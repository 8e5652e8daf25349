#include "ui/screens.hpp"

#include <cctype>

#include "ui/painter.hpp"

namespace swathe::ui {

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, 1, ',');
    return digits;
}

std::string upper_case(std::string_view name) {
    std::string words(name);
    for (char& letter : words) letter = letter == '_' ? ' ' : static_cast<char>(std::toupper(letter));
    return words;
}

void paint_credit(view::DrawList& list, std::string_view credit) {
    Painter{list, {1.0f, 1.0f}}.text({-44.0f, -8.0f}, credit, {12.0f, colours::muted, Align::right, 0.04f});
}

}  // namespace swathe::ui
