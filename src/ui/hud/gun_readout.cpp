#include "ui/hud/gun_readout.hpp"

#include "game/game.hpp"

namespace swathe::ui {

GunReadout read_gun(const game::Game& game, game::Controls held) {
    constexpr float rounding = 1e-3f;  // cells
    const game::Arsenal& arsenal = game.arsenal();
    GunReadout readout{arsenal.gun(), arsenal.ammunition().loaded, arsenal.ammunition().capacity};
    if (readout.kind != game::WeaponKind::raygun) return readout;
    const game::RayGunTuning& tuning = game.tuning().raygun;
    readout.blast_cost =
        static_cast<int>(std::ceil(tuning.blast_cost * static_cast<float>(tuning.cells) - rounding));
    readout.state = arsenal.ray_gun().state();
    readout.triggered = held.has(game::Control::fire) || held.has(game::Control::alt);
    readout.elapsed = arsenal.ray_gun().seconds_in_state();
    readout.lasts =
        readout.state == game::RayGun::State::charging ? tuning.charge_seconds : tuning.recovery_seconds;
    return readout;
}

}  // namespace swathe::ui
