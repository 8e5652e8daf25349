#include "ui/font.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "embedded/embedded.hpp"
#include "ui/distance_field.hpp"

namespace swathe::ui {
namespace {

constexpr int em_texels = 64;
constexpr int atlas_width = 2048;

// The first and last of each run, after "?": Latin-1, Latin Extended-A, Romanian, Greek, Cyrillic,
// punctuation and the euro.
constexpr std::array<glm::ivec2, 10> letter_runs{{{'?', '?'},
                                                  {' ', '~'},
                                                  {0xa0, 0x17f},
                                                  {0x218, 0x21b},
                                                  {0x386, 0x3ce},
                                                  {0x400, 0x45f},
                                                  {0x490, 0x491},
                                                  {0x2013, 0x2026},
                                                  {0x20ac, 0x20ac},
                                                  {0x2116, 0x2116}}};

void require(FT_Error error) {
    if (error != 0) throw std::runtime_error("FreeType could not draw the HUD's font");
}

Image field_of(const FT_Bitmap& bitmap) {
    if (bitmap.rows == 0) return {};
    const glm::ivec2 inked(bitmap.width, bitmap.rows);
    Image ink(inked.x + 2 * field_spread, inked.y + 2 * field_spread);
    for (int y = 0; y < inked.y; ++y) {
        for (int x = 0; x < inked.x; ++x)
            ink.at(field_spread + x, field_spread + y).r = bitmap.buffer[y * bitmap.pitch + x];
    }
    return distance_field(ink);
}

struct AtlasPiece {
    Image field;
    Glyph* glyph;
    glm::ivec2 corner{0};
};

// In rows, tallest first. Tells each glyph where it lies.
Image pack(std::vector<AtlasPiece>& pieces) {
    std::ranges::stable_sort(pieces, std::greater{},
                             [](const AtlasPiece& piece) { return piece.field.height; });
    glm::ivec2 next(0);
    int height = 0;
    for (AtlasPiece& piece : pieces) {
        if (next.x + piece.field.width > atlas_width) next = {0, height};
        piece.corner = next;
        next.x += piece.field.width;
        height = std::max(height, next.y + piece.field.height);
    }
    Image atlas(atlas_width, height, glm::u8vec4(0));
    for (const auto& [field, glyph, corner] : pieces) {
        for (int y = 0; y < field.height; ++y)
            std::copy_n(&field.pixels[y * field.width], field.width, &atlas.at(corner.x, corner.y + y));
        glyph->atlas = glm::vec4(corner, corner + glm::ivec2(field.width, field.height)) /
                       glm::vec4(atlas_width, height, atlas_width, height);
    }
    return atlas;
}

}  // namespace

Font::Font() : places_(letter_runs.back().y + 1, 0) {
    FT_Library opened = nullptr;
    require(FT_Init_FreeType(&opened));
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library(opened, FT_Done_FreeType);
    const std::string_view bytes = embedded::file("fonts/hud.ttf");
    FT_Face face = nullptr;  // freed with the library
    require(FT_New_Memory_Face(opened, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), 0,
                               &face));
    require(FT_Set_Pixel_Sizes(face, 0, em_texels));

    std::vector<AtlasPiece> pieces;
    glyphs_.reserve(places_.size());  // so that the pieces' pointers hold
    for (const glm::ivec2 run : letter_runs) {
        for (int letter = run.x; letter <= run.y; ++letter) {
            if (FT_Get_Char_Index(face, letter) == 0 || (letter == '?' && !glyphs_.empty())) continue;
            require(FT_Load_Char(face, letter, FT_LOAD_RENDER | FT_LOAD_NO_HINTING));
            const FT_GlyphSlotRec& drawn = *face->glyph;
            Image field = field_of(drawn.bitmap);
            places_[letter] = static_cast<std::uint16_t>(glyphs_.size());
            glyphs_.push_back(
                {.offset = glm::vec2(drawn.bitmap_left - field_spread, -drawn.bitmap_top - field_spread) /
                           float{em_texels},
                 .size = glm::vec2(field.width, field.height) / float{em_texels},
                 .advance = static_cast<float>(drawn.advance.x) / (64.0f * em_texels)});
            pieces.push_back({std::move(field), &glyphs_.back()});
        }
    }
    for (std::size_t index = 0; index < emblem_count; ++index) {
        Image field = draw_emblem(static_cast<Emblem>(index));
        const auto height = static_cast<float>(field.height - 2 * field_spread);
        emblems_[index] = {.offset = glm::vec2(-field_spread / height),
                           .size = glm::vec2(field.width, field.height) / height};
        pieces.push_back({std::move(field), &emblems_[index]});
    }
    atlas_ = pack(pieces);
    glyphs_.shrink_to_fit();
}

const Font& hud_font() {
    static const Font font;
    return font;
}

}  // namespace swathe::ui
