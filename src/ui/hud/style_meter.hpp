#pragma once

#include <optional>
#include <string>

#include "ui/hud/fight_readout.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// The score's multiplier. Each whole number is a rank with a name, and the gauge holds the tenths toward the
// next, so that it can be watched draining.
class StyleMeter {
public:
    bool take(const game::StyleShown& style, float now);
    bool set_fight(const FightReadout& fight, float now);
    void paint(view::DrawList& list) const;
    // In a headset, in place of that.
    void paint_on_wrist(view::DrawList& list) const;

private:
    struct Flourish {
        std::string_view name;
        float born;
    };

    [[nodiscard]] std::string figure() const;
    [[nodiscard]] int lit_cells() const { return tenths_ >= most_tenths_ ? 10 : tenths_ % 10; }
    void paint_gauge(view::DrawList& list) const;

    int tenths_ = 10, most_tenths_ = 10;
    int fell_from_ = 0;  // tenths
    float rose_at_ = 0.0f, fell_at_ = 0.0f;
    std::optional<float> promoted_at_;
    bool stale_ = false;
    std::array<Flourish, 3> flourishes_{};  // newest first
};

}  // namespace swathe::ui
