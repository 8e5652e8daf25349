#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "core/image.hpp"

namespace swathe::ui {

// Lengths are in ems.
struct Glyph {
    glm::vec2 offset{0.0f}, size{0.0f};  // from the pen, on the baseline
    glm::vec4 atlas{0.0f};
    float advance = 0.0f;
};

// Latin-1 as a distance field, which stays sharp at any size.
class Font {
public:
    Font();

    // That of "?" for a letter that the font lacks.
    [[nodiscard]] const Glyph& glyph(int letter) const;
    [[nodiscard]] const Image& atlas() const { return atlas_; }

private:
    static constexpr int first = ' ', last = 0xff;

    Image atlas_;
    std::array<Glyph, last - first + 1> glyphs_{};
};

// Made on first use.
[[nodiscard]] const Font& hud_font();

}  // namespace swathe::ui
