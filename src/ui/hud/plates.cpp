#include "ui/hud/plates.hpp"

namespace swathe::ui {

Type fitted(Type type, std::string_view words, float width) {
    type.size *= width / std::max(width_of(words, type), width);
    return type;
}

void paint_band(const Painter& painter, glm::vec2 corner, float width, float height) {
    constexpr float solid = 0.45f;  // share of its width
    const view::Finish fading{glm::vec4(0.0f), glm::vec3(1.0f, 0.0f, -solid) / (1.0f - solid)};
    painter.with(fading).bar(corner, {width, height}, faded(colours::panel, 0.85f));
}

void paint_card(const Painter& painter, glm::vec2 corner, glm::vec2 size, glm::vec4 stripe) {
    corner.x += 0.5f * Painter::slant * size.y;
    painter.bar(corner, size, colours::panel);
    painter.bar(corner, {4.0f, size.y}, stripe);
}

}  // namespace swathe::ui
