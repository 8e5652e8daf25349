#pragma once

#include <optional>

#include "ui/fight_readout.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// One line on how to fight each kind, the first time that it appears. Kinds that come together take turns.
class Introductions {
public:
    // `now` is the game's clock. Returns whether the line has changed.
    bool follow(Kinds alive, float now);
    void paint(view::DrawList& list) const;

private:
    Kinds met_, told_;
    std::optional<game::EnemyKind> showing_;
    float shown_at_ = 0.0f;
};

}  // namespace swathe::ui
