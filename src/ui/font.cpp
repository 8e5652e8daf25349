#include "ui/font.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <glm/common.hpp>
#include <memory>
#include <stdexcept>

#include "embedded/embedded.hpp"
#include "ui/distance_field.hpp"

namespace swathe::ui {
namespace {

constexpr int em = 64;    // texels
constexpr int slot = 96;  // room for a glyph and the distances round it
constexpr int slots_across = 15;

void require(FT_Error error) {
    if (error != 0) throw std::runtime_error("FreeType could not draw the HUD's font");
}

}  // namespace

Font::Font() : atlas_(slot * slots_across, slot * slots_across, glm::u8vec4(0)) {
    FT_Library opened = nullptr;
    require(FT_Init_FreeType(&opened));
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library(opened, FT_Done_FreeType);
    const std::string_view bytes = embedded::file("fonts/hud.ttf");
    FT_Face face = nullptr;  // freed with the library
    require(FT_New_Memory_Face(opened, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), 0,
                               &face));
    require(FT_Set_Pixel_Sizes(face, 0, em));

    for (int index = 0; index < std::ssize(glyphs_); ++index) {
        if (first + index >= 0x7f && first + index < 0xa0) continue;  // control codes
        require(FT_Load_Char(face, first + index, FT_LOAD_RENDER | FT_LOAD_NO_HINTING));
        const FT_Bitmap& bitmap = face->glyph->bitmap;
        const glm::ivec2 corner = glm::ivec2(index % slots_across, index / slots_across) * slot;
        const glm::ivec2 inked = glm::min(glm::ivec2(bitmap.width, bitmap.rows), slot - 2 * field_spread);
        const glm::ivec2 size = inked.y > 0 ? inked + 2 * field_spread : glm::ivec2(0);
        Image ink(size.x, size.y);
        for (int y = 0; y < inked.y; ++y) {
            for (int x = 0; x < inked.x; ++x)
                ink.at(field_spread + x, field_spread + y).r = bitmap.buffer[y * bitmap.pitch + x];
        }
        const Image field = distance_field(ink);
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) atlas_.at(corner.x + x, corner.y + y) = field.at(x, y);
        }
        glyphs_[index] = {.offset = glm::vec2(face->glyph->bitmap_left - field_spread,
                                              -face->glyph->bitmap_top - field_spread) /
                                    float{em},
                          .size = glm::vec2(size) / float{em},
                          .atlas = glm::vec4(corner, corner + size) / static_cast<float>(atlas_.width),
                          .advance = static_cast<float>(face->glyph->advance.x) / (64.0f * em)};
    }
}

const Glyph& Font::glyph(int letter) const {
    return glyphs_[(letter >= first && letter <= last ? letter : '?') - first];
}

const Font& hud_font() {
    static const Font font;
    return font;
}

}  // namespace swathe::ui
