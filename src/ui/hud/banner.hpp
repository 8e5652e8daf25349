#pragma once

#include <string>

#include "game/events.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// Large words for a wave's start and end, and for the upgrade that is taken between them.
class Banner {
public:
    // The arena reshapes between waves.
    explicit Banner(bool in_the_arena) : in_the_arena_(in_the_arena) {}

    bool take(const game::WaveStarted& wave, float now);
    bool take(const game::WaveCleared& wave, float now);
    bool take(const game::UpgradeTaken& upgrade, float now);
    // Returns whether it has just gone.
    bool expire(float now);
    [[nodiscard]] bool showing() const { return !heading_.empty(); }
    void paint(view::DrawList& list) const;

private:
    bool show(std::string heading, std::string line, bool good_news, float now);

    bool in_the_arena_;
    std::string heading_, line_;
    bool good_news_ = false;
    float born_ = 0.0f;
};

}  // namespace swathe::ui
