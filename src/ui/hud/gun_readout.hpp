#pragma once

#include "game/command.hpp"
#include "game/weapons/kind.hpp"
#include "game/weapons/ray_gun.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::ui {

// The gun in hand, or else the last that was. Cells drain and a lock ends with no event, so this is read from
// the game on every tick.
struct GunReadout {
    game::WeaponKind kind = game::WeaponKind::rifle;
    int loaded = 0, capacity = 1;
    int blast_cost = 0;  // cells; 0 for a gun with no blast
    game::RayGun::State state = game::RayGun::State::ready;
    float elapsed = 0.0f, lasts = 0.0f;  // s, of a charge or a lock
    bool triggered = false;              // either trigger is held

    [[nodiscard]] bool is_low() const {
        return blast_cost > 0 ? loaded < blast_cost : 5 * loaded <= capacity;
    }
};

[[nodiscard]] GunReadout read_gun(const game::Game& game, game::Controls held = {});

}  // namespace swathe::ui
