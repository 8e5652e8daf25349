#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "ui/emblems.hpp"

namespace swathe::ui {

// Lengths are in ems, or for an emblem in its own height.
struct Glyph {
    glm::vec2 offset{0.0f}, size{0.0f};  // from the pen, on the baseline; an emblem's, from its top left
    glm::vec4 atlas{0.0f};
    float advance = 0.0f;
};

// Latin, Greek and Cyrillic letters and the emblems as a distance field, which stays sharp at any size.
class Font {
public:
    Font();

    // That of "?" for a letter that the font lacks.
    [[nodiscard]] const Glyph& glyph(int letter) const {
        return glyphs_[letter >= 0 && letter < std::ssize(places_) ? places_[letter] : 0];
    }
    [[nodiscard]] const Glyph& glyph(Emblem emblem) const {
        return emblems_[static_cast<std::size_t>(emblem)];
    }
    [[nodiscard]] const Image& atlas() const { return atlas_; }

private:
    Image atlas_;
    std::vector<Glyph> glyphs_;
    std::vector<std::uint16_t> places_;  // of each letter among them
    std::array<Glyph, emblem_count> emblems_{};
};

// Made on first use.
[[nodiscard]] const Font& hud_font();

}  // namespace swathe::ui
