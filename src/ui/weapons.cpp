#include "ui/weapons.hpp"

#include <array>

#include "core/math.hpp"
#include "ui/painter.hpp"

namespace swathe::ui {
namespace {

using game::WeaponKind;

// With a dark edge, to show against the sky.
void paint_stroke(const Painter& painter, glm::vec2 from, glm::vec2 to, float width, glm::vec4 colour) {
    const glm::vec2 along = glm::normalize(to - from);
    painter.line(from - along, to + along, width + 2.0f,
                 colours::shade * glm::vec4(1.0f, 1.0f, 1.0f, colour.a));
    painter.line(from, to, width, colour);
}

}  // namespace

void paint_reticle(view::DrawList& list, WeaponKind weapon) {
    const Painter centre{list};
    if (weapon == WeaponKind::blade) {
        // Wide and open, as its cut is.
        for (const glm::vec2 corner : {glm::vec2(1.0f, 1.0f), {-1.0f, 1.0f}, {1.0f, -1.0f}, {-1.0f, -1.0f}})
            paint_stroke(centre, corner * glm::vec2(22.0f, 1.5f), corner * glm::vec2(15.0f, 10.0f), 2.0f,
                         colours::white);
        paint_stroke(centre, {-1.5f, 0.0f}, {1.5f, 0.0f}, 3.0f, colours::energy);
        return;
    }
    for (const glm::vec2 arm : {glm::vec2(1.0f, 0.0f), {-1.0f, 0.0f}, {0.0f, 1.0f}, {0.0f, -1.0f}})
        paint_stroke(centre, arm * 6.0f, arm * 12.0f, 2.0f, colours::white);
    centre.line({-1.0f, 0.0f}, {1.0f, 0.0f}, 2.0f, colours::energy);
}

void paint_cut_guide(view::DrawList& list, float angle) {
    constexpr int dashes = 8;
    constexpr float gap = 10.0f;
    constexpr float pitch = 42.0f;
    const Painter centre{list};
    const glm::vec2 way{std::cos(radians(angle)), -std::sin(radians(angle))};
    const glm::vec2 across{-way.y, way.x};
    for (const float side : {-1.0f, 1.0f}) {
        for (int dash = 0; dash < dashes; ++dash) {
            const float from = gap + pitch * static_cast<float>(dash);
            const glm::vec4 colour{glm::vec3(glm::mix(colours::energy, colours::white, 0.4f)),
                                   1.0f - square(static_cast<float>(dash) / dashes)};
            paint_stroke(centre, way * (side * from), way * (side * (from + pitch - 5.0f)), 2.2f, colour);
        }
        for (const float tip : {gap + 3.0f * pitch, gap + 3.3f * pitch})
            paint_stroke(centre, way * tip, way * (tip - 11.0f) + across * (side * 9.0f), 2.2f,
                         colours::white);
    }
    paint_stroke(centre, -1.5f * way, 1.5f * way, 3.0f, colours::white);
}

void paint_weapon_slots(view::DrawList& list, WeaponKind in_hand) {
    constexpr std::array<std::pair<WeaponKind, std::string_view>, 2> slots{
        {{WeaponKind::rifle, "1  RIFLE"}, {WeaponKind::blade, "3  BLADE"}}};
    constexpr float pitch = 270.0f / slots.size();
    const Painter right{list, {1.0f, 1.0f}};
    glm::vec2 corner{-280.0f, -136.0f};
    for (const auto& [weapon, label] : slots) {
        const bool lit = weapon == in_hand;
        right.bar(corner, {pitch - 4.0f, 26.0f}, colours::shade);
        if (lit)
            right.bar(corner + glm::vec2(-23.0f * Painter::slant, 23.0f), {pitch - 4.0f, 3.0f},
                      colours::energy);
        right.text(
            corner + glm::vec2(0.5f * pitch - 6.0f, 17.0f), label,
            {13.0f, lit ? colours::white : glm::vec4(glm::vec3(colours::muted), 0.5f), Align::centre, 0.2f});
        corner.x += pitch;
    }
}

}  // namespace swathe::ui
