#pragma once

#include <string_view>

#include "ui/emblems.hpp"
#include "view/draw_list.hpp"
#include "view/signals.hpp"

namespace swathe::ui {

namespace colours {
inline constexpr glm::vec4 white{0.94f, 0.97f, 1.0f, 1.0f};
inline constexpr glm::vec4 muted{0.72f, 0.82f, 0.92f, 0.9f};
inline constexpr glm::vec4 energy{view::standard_signals.energy, 1.0f};
inline constexpr glm::vec4 danger{view::standard_signals.danger, 1.0f};
inline constexpr glm::vec4 climbable{view::standard_signals.climbable, 1.0f};
inline constexpr glm::vec4 shade{0.015f, 0.025f, 0.06f, 0.55f};
inline constexpr glm::vec4 panel{0.015f, 0.025f, 0.06f, 0.77f};  // dark enough for a lit gun behind it
inline constexpr glm::vec4 unlit{0.3f, 0.38f, 0.5f, 0.4f};
}  // namespace colours

namespace anchors {
inline constexpr glm::vec2 top_left{-1.0f, -1.0f}, top{0.0f, -1.0f}, top_right{1.0f, -1.0f};
inline constexpr glm::vec2 bottom_left{-1.0f, 1.0f}, bottom{0.0f, 1.0f}, bottom_right{1.0f, 1.0f};
}  // namespace anchors

[[nodiscard]] constexpr glm::vec4 faded(glm::vec4 colour, float share) {
    return {colour.x, colour.y, colour.z, colour.w * share};
}

[[nodiscard]] constexpr view::Finish rightward_to(glm::vec4 colour) {
    return {colour, {1.0f, 0.0f, 0.0f}};
}
[[nodiscard]] constexpr view::Finish downward_to(glm::vec4 colour) {
    return {colour, {0.0f, 1.0f, 0.0f}};
}
[[nodiscard]] constexpr view::Finish softened(float units) {
    return {.softness = units};
}

enum class Align : std::uint8_t { left, centre, right };

// Headings and figures are bold and slanted; sentences are lighter, and upright.
enum class Face : std::uint8_t { display, prose };

struct Type {
    float size;  // of an em
    glm::vec4 colour = colours::white;
    Align align = Align::left;
    float spacing = 0.0f;  // ems added between letters
    Face face = Face::display;
};

[[nodiscard]] float width_of(std::string_view words, const Type& type);

// Adds shapes round one anchor to a draw list, all with the same animation.
struct Painter {
    static constexpr float slant = 0.2f;      // the lean that everything on the HUD shares
    static constexpr float gauge_gap = 2.5f;  // units between cells

    view::DrawList& list;
    glm::vec2 anchor{0.0f};
    view::Animation animation;
    view::Bearing bearing;
    view::Finish finish;

    [[nodiscard]] Painter with(const view::Finish& other) const {
        return {list, anchor, animation, bearing, other};
    }

    void bar(glm::vec2 corner, glm::vec2 size, glm::vec4 colour) const;
    void line(glm::vec2 from, glm::vec2 to, float width, glm::vec4 colour) const;
    // A line with a dark edge, to show against the sky.
    void stroke(glm::vec2 from, glm::vec2 to, float width, glm::vec4 colour) const;
    // A row of slanted cells, lit from the left up to `share`.
    void gauge(glm::vec2 corner, glm::vec2 size, int cells, float share, glm::vec4 colour) const;
    // Upright, unlike a bar.
    void box(glm::vec2 corner, glm::vec2 size, glm::vec4 colour) const;
    // A negative width mirrors it.
    void emblem(Emblem which, glm::vec2 centre, glm::vec2 size, glm::vec4 colour, float lean = 0.0f) const;
    // `at` is on the baseline.
    void text(glm::vec2 at, std::string_view words, const Type& type) const;
};

}  // namespace swathe::ui
