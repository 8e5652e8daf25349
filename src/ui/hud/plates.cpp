#include "ui/hud/plates.hpp"

namespace swathe::ui {

Type fitted(Type type, std::string_view words, float width) {
    type.size *= width / std::max(width_of(words, type), width);
    return type;
}

void paint_smudge(const Painter& painter, glm::vec2 corner, glm::vec2 size) {
    constexpr float blur = 34.0f;
    painter.with(softened(blur)).box(corner - 0.6f * blur, size + 1.2f * blur, colours::shade);
}

void paint_card(const Painter& painter, glm::vec2 corner, glm::vec2 size, glm::vec4 stripe) {
    corner.x += 0.5f * Painter::slant * size.y;
    painter.bar(corner, size, colours::panel);
    painter.bar(corner, {4.0f, size.y}, stripe);
}

}  // namespace swathe::ui
