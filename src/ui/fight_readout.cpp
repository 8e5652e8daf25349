#include "ui/fight_readout.hpp"

#include "game/game.hpp"

namespace swathe::ui {

FightReadout read_fight(const game::Game& game) {
    const game::Horde& horde = game.horde();
    FightReadout readout{.enemies_left = game.wave() > 0 ? game.waves().left(horde) : 0,
                         .multiplier = game.style().multiplier(),
                         .highest_multiplier = game.setup().tuning.score.highest_multiplier,
                         .bolts = horde.bolts().all()};
    for (const game::EnemyKind kind : game::enemy_kinds)
        readout.alive[index_of(kind)] = horde.count_of(kind) > 0;
    return readout;
}

}  // namespace swathe::ui
