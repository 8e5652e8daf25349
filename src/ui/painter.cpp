#include "ui/painter.hpp"

#include "core/math.hpp"
#include "ui/font.hpp"

namespace swathe::ui {
namespace {

// Off the front of UTF-8 text. One of more than two bytes is past the end of the font, and comes back as 0.
int take_letter(std::string_view& text) {
    const auto byte = [&text](std::size_t i) -> int { return static_cast<unsigned char>(text[i]); };
    std::size_t length = 1;
    while (byte(0) >= 0xc0 && length < text.size() && (byte(length) & 0xc0) == 0x80) ++length;
    const int letter = byte(0) < 0x80 ? byte(0) : length == 2 ? (byte(0) & 0x1f) << 6 | (byte(1) & 0x3f) : 0;
    text.remove_prefix(length);
    return letter;
}

}  // namespace

float width_of(std::string_view words, const Type& type) {
    const Font& font = hud_font();
    float ems = -type.spacing;
    while (!words.empty()) ems += font.glyph(take_letter(words)).advance + type.spacing;
    return ems * type.size;
}

void Painter::bar(glm::vec2 corner, glm::vec2 size, glm::vec4 colour) const {
    list.quads.push_back(
        {anchor, corner, {size.x, 0.0f}, {-slant * size.y, size.y}, {}, colour, animation, bearing});
}

void Painter::line(glm::vec2 from, glm::vec2 to, float width, glm::vec4 colour) const {
    const glm::vec2 along = glm::normalize(to - from);
    const glm::vec2 down = glm::vec2(-along.y, along.x) * width;
    list.quads.push_back({anchor, from - 0.5f * down, to - from, down, {}, colour, animation, bearing});
}

void Painter::stroke(glm::vec2 from, glm::vec2 to, float width, glm::vec4 colour) const {
    const glm::vec2 along = glm::normalize(to - from);
    line(from - along, to + along, width + 2.0f, faded(colours::shade, colour.a));
    line(from, to, width, colour);
}

void Painter::box(glm::vec2 corner, glm::vec2 size, glm::vec4 colour) const {
    list.quads.push_back({anchor, corner, {size.x, 0.0f}, {0.0f, size.y}, {}, colour, animation, bearing});
}

void Painter::gauge(glm::vec2 corner, glm::vec2 size, int cells, float share, glm::vec4 colour) const {
    constexpr float gap = 2.5f;
    const float pitch = (size.x + gap) / static_cast<float>(cells);
    for (int cell = 0; cell < cells; ++cell) {
        const glm::vec2 at{corner.x + pitch * static_cast<float>(cell), corner.y};
        const float lit = saturate(share * static_cast<float>(cells) - static_cast<float>(cell));
        if (lit < 1.0f) bar(at, {pitch - gap, size.y}, colours::unlit);
        if (lit > 0.0f) bar(at, {(pitch - gap) * lit, size.y}, colour);
    }
}

void Painter::text(glm::vec2 at, std::string_view words, const Type& type) const {
    const Font& font = hud_font();
    at.x -= 0.5f * width_of(words, type) * static_cast<float>(type.align);
    while (!words.empty()) {
        const Glyph& glyph = font.glyph(take_letter(words));
        const glm::vec2 offset = glyph.offset * type.size;
        const glm::vec2 size = glyph.size * type.size;
        if (size.y > 0.0f) {
            list.quads.push_back({anchor,
                                  at + glm::vec2(offset.x - slant * offset.y, offset.y),
                                  {size.x, 0.0f},
                                  {-slant * size.y, size.y},
                                  glyph.atlas,
                                  type.colour,
                                  animation,
                                  bearing});
        }
        at.x += (glyph.advance + type.spacing) * type.size;
    }
}

}  // namespace swathe::ui
