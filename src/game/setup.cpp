#include "game/setup.hpp"

#include "level/stage.hpp"

namespace swathe::game {

bool Setup::is_a_race() const {
    return stage && !stage->checkpoints.empty();
}

}  // namespace swathe::game
