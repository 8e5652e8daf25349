#include "app/haunting.hpp"

#include "game/game.hpp"

namespace swathe::app {

Haunting::Haunting(const Plan& plan) {
    if (plan.ghost && plan.ghost->ticks() > 0) ghost_.emplace(plan.ghost->track, true);
}

void Haunting::follow(const game::Playback& playback) {
    if (watched_ || !playback.is_a_ghost() || playback.length() == 0) return;
    ghost_.emplace(playback.replay().track, false);
    watched_ = true;
}

// A rival waits on the line until the player's clock starts, however long either of them dawdled.
double Haunting::seconds(const game::Game& game, float lag) const {
    const auto back = static_cast<double>(lag * game.last_step());
    if (watched_ || !game.race()) return game.clock() - back;
    const game::Race& race = *game.race();
    return ghost_->track().race_start() + std::max(race.seconds() - (race.finished() ? 0.0 : back), 0.0);
}

const view::GhostFigure* Haunting::figure(const game::Game& game, float lag) {
    return ghost_ ? &ghost_->figure(seconds(game, lag)) : nullptr;
}

std::optional<Transform> Haunting::camera(const game::Game& game, float lag) const {
    if (!watched_) return std::nullopt;
    return ghost_->chase_camera(seconds(game, lag), game.level().world());
}

std::optional<float> Haunting::lead(const game::Game& game) const {
    if (!ghost_ || watched_ || !game.race()) return std::nullopt;
    for (const game::Event& event : game.events()) {
        const auto* reached = std::get_if<game::CheckpointReached>(&event);
        if (reached == nullptr || reached->checkpoint == 0) continue;
        if (const std::optional<double> split = ghost_->track().split(reached->checkpoint))
            return static_cast<float>(*split) - reached->seconds;
    }
    return std::nullopt;
}

}  // namespace swathe::app
