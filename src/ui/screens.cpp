#include "ui/screens.hpp"

#include <fmt/core.h>

#include <cctype>
#include <span>

#include "ui/painter.hpp"

namespace swathe::ui {
namespace {

struct Entry {
    std::string first;
    std::string_view second;
};

// Centred columns, each a large line over a small one.
void paint_row(const Painter& painter, float y, float pitch, std::span<const Entry> entries,
               const Type& large) {
    float x = -0.5f * pitch * static_cast<float>(entries.size() - 1);
    for (const Entry& entry : entries) {
        painter.text({x, y}, entry.first, large);
        painter.text({x, y + 22.0f}, entry.second, {13.0f, colours::muted, Align::centre, 0.2f});
        x += pitch;
    }
}

void paint_controls(const Painter& painter, float y, const Type& large) {
    static const std::array<Entry, 5> moves{{{"W A S D", "MOVE"},
                                             {"SHIFT", "SPRINT"},
                                             {"SPACE", "JUMP, TWICE"},
                                             {"E", "DASH"},
                                             {"CTRL", "SLIDE, SLAM"}}};
    static const std::array<Entry, 5> weapons{{{"CLICK", "FIRE, SWING"},
                                               {"RIGHT CLICK", "AIM, CHARGE"},
                                               {"R", "RELOAD"},
                                               {"1 2 3, WHEEL", "WEAPON"},
                                               {"F", "GUN OR BLADE"}}};
    paint_row(painter, y, 150.0f, moves, large);
    paint_row(painter, y + 56.0f, 150.0f, weapons, large);
}

void paint_heading(const Painter& painter, std::string_view heading, glm::vec4 colour) {
    constexpr float any_screen = 5000.0f;
    painter.line({-any_screen, 0.0f}, {any_screen, 0.0f}, any_screen, colours::shade);
    painter.text({0.0f, -110.0f}, heading, {72.0f, colours::white, Align::centre, 0.12f});
    painter.bar({-190.0f, -88.0f}, {380.0f, 4.0f}, colour);
}

// Breaks between words, or within one that is longer than a line.
std::vector<std::string_view> lines_of(std::string_view words, const Type& type, float width) {
    std::vector<std::string_view> lines;
    while (!words.empty()) {
        std::size_t fits = 1;
        while (fits < words.size() && width_of(words.substr(0, fits + 1), type) <= width) ++fits;
        const std::size_t space = words.rfind(' ', fits);
        if (fits < words.size() && space != std::string_view::npos) fits = space + 1;
        lines.push_back(words.substr(0, fits));
        words.remove_prefix(fits);
    }
    return lines;
}

constexpr Type key{20.0f, colours::energy, Align::centre, 0.06f};

}  // namespace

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

void paint_notice(view::DrawList& list, std::string_view words, float born) {
    constexpr Type type{17.0f, colours::white, Align::centre};
    const std::vector<std::string_view> lines = lines_of(words, type, 760.0f);
    const Painter painter{list, {0.0f, -1.0f}, {.born = born, .life = 12.0f}};
    painter.box({-400.0f, 110.0f}, {800.0f, 22.0f + 24.0f * static_cast<float>(lines.size())},
                colours::panel);
    painter.box({-400.0f, 107.0f}, {800.0f, 3.0f}, colours::danger);
    float y = 115.0f;
    for (const std::string_view line : lines) painter.text({0.0f, y += 24.0f}, line, type);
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

void paint_first_hint(view::DrawList& list) {
    const Painter painter{list, {0.0f, 1.0f}, {.life = 10.0f}};
    painter.bar({-390.0f, -280.0f}, {810.0f, 118.0f}, colours::shade);
    paint_controls(painter, -254.0f, key);
}

void paint_pause_screen(view::DrawList& list) {
    const Painter painter{list};
    paint_heading(painter, "PAUSED", colours::energy);
    paint_controls(painter, -36.0f, {key.size, colours::white, key.align, key.spacing});
    const std::array<Entry, 5> choices{
        {{"ESC", "RESUME"}, {"ENTER", "RESTART"}, {"F3", "OVERLAY"}, {"F11", "FULL SCREEN"}, {"Q", "QUIT"}}};
    paint_row(painter, 110.0f, 150.0f, choices, key);
    painter.text({0.0f, 190.0f}, "DROP A MAP OR A LEVEL ON THIS WINDOW TO PLAY IN IT",
                 {13.0f, colours::muted, Align::centre, 0.2f});
}

void paint_finish_screen(view::DrawList& list, float seconds) {
    const Painter painter{list};
    paint_heading(painter, "FINISH", colours::energy);
    const std::array<Entry, 1> results{{{fmt::format("{:.2f}", seconds), "SECONDS"}}};
    paint_row(painter, 0.0f, 0.0f, results, {52.0f, colours::white, Align::centre});
    const std::array<Entry, 2> choices{{{"ENTER", "RUN AGAIN"}, {"Q", "QUIT"}}};
    paint_row(painter, 120.0f, 190.0f, choices, key);
}

void paint_death_screen(view::DrawList& list, int wave, std::int64_t kills, std::int64_t score) {
    const Painter painter{list};
    paint_heading(painter, "OVERRUN", colours::danger);
    const std::array<Entry, 3> results{
        {{grouped(wave), "WAVE"}, {grouped(kills), "KILLS"}, {grouped(score), "SCORE"}}};
    paint_row(painter, 0.0f, 200.0f, std::span(results).subspan(wave > 0 ? 0 : 1),
              {42.0f, colours::white, Align::centre});
    const std::array<Entry, 2> choices{{{"ENTER", "PLAY AGAIN"}, {"Q", "QUIT"}}};
    paint_row(painter, 120.0f, 190.0f, choices, key);
}

}  // namespace swathe::ui
