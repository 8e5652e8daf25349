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

std::string RaceClock::reading() const {
    return fmt::format("{:.1f}", checkpoint_->seconds + now_ - set_at_);
}

std::string RaceClock::progress() const {
    return fmt::format("{} / {}", checkpoint_->checkpoint, checkpoint_->checkpoints - 1);
}

void RaceClock::paint_stretches(const Painter& painter, glm::vec2 corner) const {
    const int stretches = checkpoint_->checkpoints - 1;
    painter.gauge(corner, {240.0f, 6.0f}, stretches,
                  static_cast<float>(checkpoint_->checkpoint) / static_cast<float>(stretches),
                  colours::energy);
}

void RaceClock::paint_lead(const Painter& painter, glm::vec2 left, float right, float word_size) const {
    const bool level = std::abs(*lead_) < 0.005f;
    const glm::vec4 colour = level ? colours::white : *lead_ > 0.0f ? colours::energy : colours::danger;
    painter.text(left, level ? "0.00" : fmt::format("{:+.2f}", -*lead_), {26.0f, colour});
    painter.text({right, left.y - 1.0f},
                 level           ? "EVEN"
                 : *lead_ > 0.0f ? "AHEAD"
                                 : "BEHIND",
                 {word_size, colour, Align::right, 0.18f});
}

void RaceClock::paint(view::DrawList& list) const {
    const Painter clock{list, anchors::top_left};
    paint_band(clock, {30.0f, 20.0f}, 330.0f, 58.0f);
    clock.text({42.0f, 54.0f}, reading(), {36.0f});
    clock.text({274.0f, 53.0f}, progress(), {15.0f, colours::white, Align::right, 0.1f});
    paint_stretches(clock, {36.0f, 63.0f});
    if (!lead_) return;
    const Painter split{list, anchors::top_left, {.born = set_at_, .pop = 0.2f}};
    paint_band(split, {24.0f, 80.0f}, 336.0f, 30.0f);
    paint_lead(split, {38.0f, 102.0f}, 274.0f, 15.0f);
}

void RaceClock::paint_on_wrist(view::DrawList& list) const {
    const Painter painter{list};
    painter.text({4.0f - wrist_reach, -44.0f}, reading(), {44.0f});
    painter.text({wrist_reach, -44.0f}, progress(), {21.0f, colours::white, Align::right, 0.06f});
    paint_stretches(painter, {1.0f - wrist_reach, -35.0f});
    if (lead_) paint_lead(painter, {-wrist_reach, 2.0f}, wrist_reach, 18.0f);
}

void RaceClock::paint_split(view::DrawList& list) const {
    if (!lead_) return;
    const Painter split{list, anchors::news, {.born = set_at_, .life = 2.5f, .pop = 0.2f}};
    paint_card(split, {-120.0f, 44.0f}, {240.0f, 42.0f}, colours::muted);
    paint_lead(split, {-102.0f, 74.0f}, 104.0f, 16.0f);
}

}  // namespace swathe::ui
