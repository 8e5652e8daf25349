#pragma once

#include "debris/debris.hpp"
#include "game/game.hpp"
#include "view/camera.hpp"
#include "view/effects.hpp"

namespace swathe::app {

// Tells the effects and the camera what debris made of the dead, since neither room may see the other.
class Aftermath {
public:
    // Call after Effects::show().
    void show(const game::Game& game, const debris::Debris& debris, view::Effects& effects,
              view::Camera& camera);

private:
    void drip(const game::Game& game, const debris::Debris& debris, const debris::Remnant& remnant,
              view::Effects& effects);

    float dry_at_ = 0.0f;  // s on the debris's clock at which the last cut stops dripping
    Random random_{0, "drips"};
};

}  // namespace swathe::app
