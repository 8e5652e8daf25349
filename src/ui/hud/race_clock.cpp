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
    lead_.reset();
    set_at_ = now;
    on_the_line_ = checkpoint.checkpoint == 0;
    return true;
}

void RaceClock::paint(view::DrawList& list) const {
    if (!checkpoint_) return;
    const Painter clock{list, anchors::top_left};
    const int stretches = checkpoint_->checkpoints - 1;
    paint_band(clock, {30.0f, 20.0f}, 330.0f, 58.0f);
    clock.text({42.0f, 54.0f}, fmt::format("{:.1f}", checkpoint_->seconds + now_ - set_at_), {36.0f});
    clock.text({274.0f, 53.0f}, fmt::format("{} / {}", checkpoint_->checkpoint, stretches),
               {15.0f, colours::white, Align::right, 0.1f});
    clock.gauge({36.0f, 63.0f}, {240.0f, 6.0f}, stretches,
                static_cast<float>(checkpoint_->checkpoint) / static_cast<float>(stretches), colours::energy);
    if (!lead_) return;
    const bool level = std::abs(*lead_) < 0.005f;
    const glm::vec4 colour = level ? colours::white : *lead_ > 0.0f ? colours::energy : colours::danger;
    const Painter split{list, anchors::top_left, {.born = set_at_, .pop = 0.2f}};
    paint_band(split, {24.0f, 80.0f}, 336.0f, 30.0f);
    split.text({38.0f, 102.0f}, level ? "0.00" : fmt::format("{:+.2f}", -*lead_), {26.0f, colour});
    split.text({274.0f, 101.0f},
               level           ? "EVEN"
               : *lead_ > 0.0f ? "AHEAD"
                               : "BEHIND",
               {15.0f, colour, Align::right, 0.18f});
}

}  // namespace swathe::ui
