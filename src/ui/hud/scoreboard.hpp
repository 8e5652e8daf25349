#pragma once

#include <optional>

#include "ui/hud/fight_readout.hpp"
#include "ui/hud/gain.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// The top of the screen in a fight: the wave or the swarm, the giant, and the score.
class Scoreboard {
public:
    bool take(const game::WaveStarted& wave, float now);
    bool take(const game::ScoreChanged& score, float now);
    bool take(const game::EnemySpawned& spawned, float now);
    bool take(const game::EnemyKilled& killed, float now);
    bool take(const game::GiantWounded& wound, float now);
    bool set_fight(const FightReadout& fight);
    void paint(view::DrawList& list, float flashes) const;
    // In a headset, in place of that.
    void paint_on_wrist(view::DrawList& list) const;
    void paint_giant(view::DrawList& list, float flashes) const;

private:
    [[nodiscard]] float share_left() const {
        return static_cast<float>(enemies_left_) / static_cast<float>(std::max(wave_size_, 1));
    }
    void paint_enemies(view::DrawList& list) const;

    int wave_ = 0, wave_size_ = 0, enemies_left_ = 0;
    std::optional<int> swarm_;
    std::int64_t score_ = 0, kills_ = 0;
    std::optional<float> giant_left_;  // share of what must be cut
    Gain giant_loss_;
};

}  // namespace swathe::ui
