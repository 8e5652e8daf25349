#pragma once

#include "ui/menus/rect.hpp"
#include "ui/text.hpp"

// The shapes and kinds of type that every screen is made of.
namespace swathe::ui::menus {

namespace tones {
inline constexpr glm::vec4 night{0.015f, 0.03f, 0.07f, 1.0f};
inline constexpr glm::vec4 slate{0.07f, 0.11f, 0.2f, 1.0f};
inline constexpr glm::vec4 quiet{0.6f, 0.69f, 0.81f, 1.0f};
inline constexpr glm::vec4 absent{0.42f, 0.5f, 0.63f, 0.85f};  // for words about what is not there
inline constexpr glm::vec4 well{0.55f, 0.7f, 0.95f, 0.13f};    // under a control, or as a rule
}  // namespace tones

[[nodiscard]] constexpr Type prose(float size, glm::vec4 colour = colours::muted, Align align = Align::left) {
    return {size, colour, align, 0.01f, Face::prose};
}
// For small capitals.
[[nodiscard]] constexpr Type caption(glm::vec4 colour = tones::quiet, Align align = Align::left) {
    return {13.0f, colour, align, 0.16f};
}

// From 0 at `from` to 1 at `to`, slowing as it arrives.
[[nodiscard]] float ease_out(float from, float to, float now);

void fill(const Painter& painter, Rect rect, glm::vec4 colour);
// Slanted about its middle.
void slab(const Painter& painter, Rect rect, glm::vec4 colour);
void outline(const Painter& painter, Rect rect, float width, glm::vec4 colour);
// Dark glass, with a tab of colour on its top edge.
void panel(const Painter& painter, Rect rect, glm::vec4 tab, float opacity = 0.9f);
void icon(const Painter& painter, Emblem emblem, glm::vec2 centre, float size, glm::vec4 colour);
// A row of `count` cells, of which those from `first` up to `end` are lit.
void pips(const Painter& painter, Rect rect, int count, int first, int end, glm::vec4 colour);

// One line, halfway down `rect`. If it is too long it shrinks a little, and is then cut short.
void write(const Painter& painter, Rect rect, std::string_view words, Type type, Elide where = Elide::end);
// Wraps within `rect`, shrinking a little and then stopping short if it must. Returns the height that it
// took.
float paragraph(const Painter& painter, Rect rect, std::string_view words, Type type);
[[nodiscard]] float height_of(std::string_view words, const Type& type, float width);

// The name of a key or button in a little frame, at the left of `rect`.
void keycap(const Painter& painter, Rect rect, std::string_view label, glm::vec4 colour);
[[nodiscard]] float keycap_width(std::string_view label);

// Of the quads from `first` on.
void fade(view::DrawList& list, std::size_t first, float opacity);

}  // namespace swathe::ui::menus
