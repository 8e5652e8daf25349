#pragma once

#include "ui/painter.hpp"

namespace swathe::ui {

// The parts are laid out to fit 640 by 480 units, which is a 4:3 window at the largest HUD scale.
namespace anchors {
inline constexpr glm::vec2 news{0.0f, -0.575f};  // for one banner or introduction at a time
}  // namespace anchors

// In a headset, the panels on the forearm and on the gun. Their words keep within that far of the middle.
inline constexpr glm::vec2 wrist_canvas{276.0f, 184.0f}, gun_canvas{150.0f, 76.0f};
inline constexpr float wrist_reach = 120.0f, gun_reach = 63.0f;
// The smallest type on either.
[[nodiscard]] constexpr Type worn_type(Align align = Align::left, glm::vec4 colour = colours::muted) {
    return {16.0f, colour, align, 0.06f};
}

// For small capitals.
[[nodiscard]] constexpr Type label_type(Align align = Align::left, glm::vec4 colour = colours::muted) {
    return {13.0f, colour, align, 0.2f};
}
[[nodiscard]] constexpr Type sentence_type(Align align = Align::left) {
    return {15.0f, colours::white, align, 0.01f, Face::prose};
}
// Made smaller if it must be, to fit the words in that width.
[[nodiscard]] Type fitted(Type type, std::string_view words, float width);

// A dark band that keeps words readable against the sky, and fades out toward `width`, which may be negative.
void paint_band(const Painter& painter, glm::vec2 corner, float width, float height);
// A panel with a stripe of colour down its left side. It is slanted about its middle.
void paint_card(const Painter& painter, glm::vec2 corner, glm::vec2 size, glm::vec4 stripe);

}  // namespace swathe::ui
