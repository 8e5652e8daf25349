#pragma once

#include <span>

#include "ui/menus/form.hpp"

namespace swathe::ui::menus {

// Paints a page's title, and returns the room between that and the footer.
Rect heading(Form& form, std::string_view title, std::string_view aside = {});
// Darkens the window from its left edge, and clears by `clear_by`, so that the world stays in view.
void scrim(const Form& form, float clear_by, float strength = 1.0f);

// Fills a place that has nothing in it yet, saying what would.
void empty_state(const Form& form, Rect rect, Emblem emblem, glm::vec4 colour, std::string_view title,
                 std::string_view advice);

// Large words with no frame, for a screen's main choices. True when chosen.
bool entry(Form& form, Rect rect, std::string_view words);
bool button(Form& form, Rect rect, std::string_view words, std::optional<Emblem> emblem = {});
// Only for the pointer, beside something that the keys can work.
bool tool(Form& form, Rect rect, Emblem emblem, bool mirrored = false);

// A label, with room on its right for one of the widgets that follow. Each returns the new value, if it
// changed.
struct Row {
    Id id;
    Rect value;
    Touch touch;
};
Row row(Form& form, Id id, Rect rect, std::string_view label);
std::optional<bool> toggle(Form& form, const Row& line, bool on);
std::optional<std::size_t> stepper(Form& form, const Row& line, std::string_view shown, std::size_t index,
                                   std::size_t count);
std::optional<std::size_t> chips(Form& form, const Row& line, std::span<const std::string_view> names,
                                 std::size_t index);
// Stands on one of `stops`, which rise. A value between two of them is kept until it is moved.
std::optional<float> slider(Form& form, const Row& line, std::span<const float> stops, float value,
                            std::string_view shown);

// The index that is `step` on from another, going round.
[[nodiscard]] std::size_t stepped(std::size_t index, int step, std::size_t count);

}  // namespace swathe::ui::menus
