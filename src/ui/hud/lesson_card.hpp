#pragma once

#include "game/weapons/kind.hpp"
#include "ui/hud/lessons.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// A lesson as it is shown: its title, its buttons as this player has them, and a tip.
struct LessonCard {
    static constexpr float farewell_seconds = 1.1f;  // for which it stays, ticked, once it is done

    Lesson lesson;
    float born;
    std::optional<float> done_at;
    game::WeaponKind in_hand = game::WeaponKind::rifle;  // which need not be drawn

    void paint(view::DrawList& list, const view::Prompts& prompts) const;
    bool operator==(const LessonCard&) const = default;
};

// On the device in hand.
[[nodiscard]] bool has_buttons_for(Lesson lesson, const view::Prompts& prompts);

}  // namespace swathe::ui
