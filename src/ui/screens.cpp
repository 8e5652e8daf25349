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

void paint_loading_screen(view::DrawList& list, std::string_view level, std::string_view step, float share) {
    const Painter painter{list};
    Type title{44.0f, colours::white, Align::centre, 0.04f};
    title.size *= std::min(1.0f, 820.0f / width_of(level, title));
    painter.text({0.0f, -130.0f}, "SWATHE", {18.0f, colours::energy, Align::centre, 0.6f});
    painter.text({0.0f, -30.0f}, level, title);
    painter.gauge({-260.0f, 4.0f}, {520.0f, 14.0f}, 26, share, colours::energy);
    painter.text({0.0f, 52.0f}, upper_case(step), {14.0f, colours::muted, Align::centre, 0.2f});
}

}  // namespace swathe::ui
