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

// Printable ASCII as a distance field, which stays sharp at any size.
class Font {
public:
    Font();

    [[nodiscard]] const Glyph& glyph(char letter) const;
    [[nodiscard]] const Image& atlas() const { return atlas_; }

private:
    static constexpr char first = ' ', last = '~';

    Image atlas_;
    std::array<Glyph, last - first + 1> glyphs_{};
};

// Made on first use.
[[nodiscard]] const Font& hud_font();

}  // namespace swathe::ui
