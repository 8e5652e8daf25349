#include "game/race.hpp"

namespace swathe::game {

void Race::step(glm::vec3 player, float seconds, Events& events) {
    if (finished()) return;
    if (reached_ == 0) start_ = player;
    if (clock_ > 0.0 || glm::distance(player, start_) > sway_) clock_ += static_cast<double>(seconds);
    const level::Checkpoint& next = checkpoints_[reached_];
    if (reached_ > 0 && !next.gate.contains(player)) return;
    events.emplace_back(CheckpointReached{reached(), static_cast<int>(checkpoints_.size()),
                                          static_cast<float>(clock_), next.prompt});
    ++reached_;
}

}  // namespace swathe::game
