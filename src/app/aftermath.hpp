#pragma once

#include "debris/debris.hpp"
#include "game/game.hpp"
#include "view/effects.hpp"

namespace swathe::app {

// Tells the effects what debris made of the dead, since neither room may see the other.
class Aftermath {
public:
    Aftermath() { fallen_.reserve(most_fallen); }

    // Call once a tick, after debris has stepped.
    void follow(const game::Game& game, const debris::Debris& debris);
    // The ids of those who were shot dead in this tick and fell in one piece.
    [[nodiscard]] std::span<const std::uint32_t> fallen() const { return fallen_; }
    // Call after Effects::show().
    void show(const game::Game& game, const debris::Debris& debris, view::Effects& effects);

private:
    static constexpr std::size_t most_fallen = 64;

    void drip(const game::Game& game, const debris::Debris& debris, const debris::Remnant& remnant,
              view::Effects& effects);

    std::vector<std::uint32_t> fallen_;
    float dry_at_ = 0.0f;  // s on the debris's clock at which the last cut stops dripping
    Random random_{0, "drips"};
};

}  // namespace swathe::app
