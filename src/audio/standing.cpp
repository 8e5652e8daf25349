#include "audio/standing.hpp"

#include "game/game.hpp"

namespace swathe::audio {

Standing standing_of(const game::Game& game) {
    using enum Standing::Contest;
    const game::Setup& setup = game.setup();
    Standing standing{.contest = game.race()   ? race
                                 : setup.horde ? swarm
                                 : setup.stage ? siege
                                               : arena,
                      .health = game.player().health() / game.tuning().player.health,
                      .giant = game.horde().giant() != nullptr,
                      .wave = game.waves().left(game.horde()) > 0 ? game.wave() : 0,
                      .pace = game.waves().director().pace(),
                      .stress = game.waves().director().stress(),
                      .speed = glm::length(game.player().motion().velocity)};
    if (game.race()) {
        standing.racing = game.race()->seconds() > 0.0;
        standing.finished = game.race()->finished();
        standing.progress =
            static_cast<float>(game.race()->reached()) / static_cast<float>(setup.stage->checkpoints.size());
    }
    return standing;
}

}  // namespace swathe::audio
