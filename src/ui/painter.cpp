#include "ui/painter.hpp"

#include "core/math.hpp"
#include "ui/font.hpp"
#include "ui/text.hpp"

namespace swathe::ui {

float width_of(std::string_view words, const Type& type) {
    const Font& font = hud_font();
    float ems = -type.spacing;
    while (!words.empty()) ems += font.glyph(take_glyph(words)).advance + type.spacing;
    return ems * type.size;
}

void Painter::bar(glm::vec2 corner, glm::vec2 size, glm::vec4 colour) const {
    list.quads.push_back(
        {anchor, corner, {size.x, 0.0f}, {-slant * size.y, size.y}, {}, colour, animation, bearing, finish});
}

void Painter::line(glm::vec2 from, glm::vec2 to, float width, glm::vec4 colour) const {
    const glm::vec2 along = glm::normalize(to - from);
    const glm::vec2 down = glm::vec2(-along.y, along.x) * width;
    list.quads.push_back(
        {anchor, from - 0.5f * down, to - from, down, {}, colour, animation, bearing, finish});
}

void Painter::stroke(glm::vec2 from, glm::vec2 to, float width, glm::vec4 colour) const {
    const glm::vec2 along = glm::normalize(to - from);
    line(from - along, to + along, width + 2.0f, faded(colours::shade, colour.a));
    line(from, to, width, colour);
}

void Painter::box(glm::vec2 corner, glm::vec2 size, glm::vec4 colour) const {
    list.quads.push_back(
        {anchor, corner, {size.x, 0.0f}, {0.0f, size.y}, {}, colour, animation, bearing, finish});
}

void Painter::gauge(glm::vec2 corner, glm::vec2 size, int cells, float share, glm::vec4 colour) const {
    const float pitch = (size.x + gauge_gap) / static_cast<float>(cells);
    for (int cell = 0; cell < cells; ++cell) {
        const glm::vec2 at{corner.x + pitch * static_cast<float>(cell), corner.y};
        const float lit = saturate(share * static_cast<float>(cells) - static_cast<float>(cell));
        if (lit < 1.0f) bar(at, {pitch - gauge_gap, size.y}, colours::unlit);
        if (lit > 0.0f) bar(at, {(pitch - gauge_gap) * lit, size.y}, colour);
    }
}

void Painter::emblem(Emblem which, glm::vec2 centre, glm::vec2 size, glm::vec4 colour, float lean) const {
    const Glyph& glyph = hud_font().glyph(which);
    const glm::vec2 whole = size * glyph.size / (glyph.size + 2.0f * glyph.offset);
    const glm::vec2 across{whole.x, 0.0f};
    const glm::vec2 down{-lean * whole.y, whole.y};
    list.quads.push_back({anchor, centre - 0.5f * (across + down), across, down, glyph.atlas, colour,
                          animation, bearing, finish});
}

void Painter::text(glm::vec2 at, std::string_view words, const Type& type) const {
    const Font& font = hud_font();
    const float lean = type.face == Face::display ? slant : 0.0f;
    view::Finish letters = finish;
    if (type.face == Face::prose) letters.thinning = 0.05f;
    at.x -= 0.5f * width_of(words, type) * static_cast<float>(type.align);
    while (!words.empty()) {
        const Glyph& glyph = font.glyph(take_glyph(words));
        const glm::vec2 offset = glyph.offset * type.size;
        const glm::vec2 size = glyph.size * type.size;
        if (size.y > 0.0f) {
            list.quads.push_back({anchor,
                                  at + glm::vec2(offset.x - lean * offset.y, offset.y),
                                  {size.x, 0.0f},
                                  {-lean * size.y, size.y},
                                  glyph.atlas,
                                  type.colour,
                                  animation,
                                  bearing,
                                  letters});
        }
        at.x += (glyph.advance + type.spacing) * type.size;
    }
}

}  // namespace swathe::ui
