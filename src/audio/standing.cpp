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
    if (const std::optional<game::Tracking>& wearer = game.player().tracking()) {
        constexpr glm::vec3 past_the_fist{0.0f, 0.0f, -0.25f};
        const game::Tracking seen = wearer->placed_in(wearer->head.inverse());
        standing.hands = Hands{seen.blade.pose.apply(past_the_fist), seen.gun.pose.apply(past_the_fist),
                               game.arsenal().hand_blade().speed()};
    }
    return standing;
}

}  // namespace swathe::audio
