#include "ui/hud/race_clock.hpp"

#include <fmt/core.h>

#include "ui/hud/plates.hpp"

namespace swathe::ui {

bool RaceClock::follow(glm::vec3 player, float now) {
    const bool ticked = running() && !on_the_line_ && std::floor(now * 10.0f) != std::floor(now_ * 10.0f);
    on_the_line_ = on_the_line_ && player == player_;
    if (on_the_line_) set_at_ = now;
    player_ = player;
    now_ = now;
    return ticked;
}

bool RaceClock::take(const game::CheckpointReached& checkpoint, float now) {
    checkpoint_ = checkpoint;
    set_at_ = now;
    on_the_line_ = checkpoint.checkpoint == 0;
    return true;
}

void RaceClock::paint(view::DrawList& list) const {
    if (!checkpoint_) return;
    const Painter clock{list, anchors::top_left};
    const int stretches = checkpoint_->checkpoints - 1;
    paint_smudge(clock, {36.0f, 26.0f}, {240.0f, 44.0f});
    clock.text({38.0f, 54.0f}, fmt::format("{:.1f}", checkpoint_->seconds + now_ - set_at_), {36.0f});
    clock.text({274.0f, 53.0f}, fmt::format("{} / {}", checkpoint_->checkpoint, stretches),
               {15.0f, colours::white, Align::right, 0.1f});
    clock.gauge({36.0f, 63.0f}, {240.0f, 6.0f}, stretches,
                static_cast<float>(checkpoint_->checkpoint) / static_cast<float>(stretches), colours::energy);
}

}  // namespace swathe::ui
