#pragma once

#include <optional>

#include "ui/hud/fight_readout.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// One line on how to fight each kind, the first time that it appears. Kinds that come together take turns.
class Introductions {
public:
    // Returns whether the line has changed. It starts none while it must `wait`.
    bool follow(Kinds alive, bool wait, float now);
    void paint(view::DrawList& list) const;

private:
    Kinds met_, told_;
    std::optional<game::EnemyKind> showing_;
    float shown_at_ = 0.0f;
};

}  // namespace swathe::ui
