#pragma once

#include <algorithm>
#include <string>

#include "ui/font.hpp"
#include "ui/hud.hpp"

namespace swathe::test {

// A list's text, read back from its glyphs, with no spaces.
inline std::string words_on(const view::DrawList& list) {
    std::string words;
    for (const view::Quad& quad : list.quads) {
        for (char letter = '!'; letter <= '~'; ++letter) {
            if (quad.glyph == ui::hud_font().glyph(letter).atlas) words += letter;
        }
    }
    return words;
}

inline std::string words_on(ui::Hud& hud) {
    return words_on(hud.draw_list());
}

inline std::string card_for(ui::Lesson lesson, const view::Prompts& prompts, game::WeaponKind in_hand = {}) {
    view::DrawList list;
    ui::LessonCard{.lesson = lesson, .born = 0.0f, .in_hand = in_hand}.paint(list, prompts);
    return words_on(list);
}

inline bool shows(ui::Hud& hud, std::string_view text) {
    return words_on(hud).find(text) != std::string::npos;
}

}  // namespace swathe::test
