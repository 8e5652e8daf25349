#pragma once

#include "app/plan.hpp"
#include "game/replay/playback.hpp"
#include "view/ghost.hpp"

namespace swathe::app {

// The ghost that a run shows, if any: the one that it races, or a replay that can only be watched as one.
class Haunting {
public:
    explicit Haunting(const Plan& plan);

    // Call before the first tick, and after each.
    void follow(const game::Playback& playback);

    // `lag` is the share of the last tick to look back by. Null if there is none.
    [[nodiscard]] const view::GhostFigure* figure(const game::Game& game, float lag);
    // Only for one that is watched.
    [[nodiscard]] std::optional<Transform> camera(const game::Game& game, float lag) const;
    // Seconds by which the player led a rival through a checkpoint in the last tick. Behind is negative.
    [[nodiscard]] std::optional<float> lead(const game::Game& game) const;

private:
    [[nodiscard]] double seconds(const game::Game& game, float lag) const;

    std::optional<view::Ghost> ghost_;
    bool watched_ = false;
};

}  // namespace swathe::app
