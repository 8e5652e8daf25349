#include "ui/hud/scoreboard.hpp"

#include <fmt/core.h>

#include "ui/hud/plates.hpp"
#include "ui/text.hpp"

namespace swathe::ui {

bool Scoreboard::take(const game::WaveStarted& wave, float) {
    wave_ = wave.wave;
    wave_size_ = wave.enemies;
    return true;
}

bool Scoreboard::take(const game::ScoreChanged& score, float) {
    score_ = score.score;
    return true;
}

bool Scoreboard::take(const game::EnemySpawned& spawned, float) {
    if (spawned.kind != game::EnemyKind::giant) return false;
    giant_left_ = 1.0f;
    return true;
}

bool Scoreboard::take(const game::EnemyKilled& killed, float) {
    if (killed.by_player) ++kills_;
    if (killed.kind == game::EnemyKind::giant) giant_left_.reset();
    return true;
}

bool Scoreboard::take(const game::GiantWounded& wound, float now) {
    giant_loss_.add(giant_left_.value_or(1.0f) - wound.left, now);
    if (giant_left_) giant_left_ = wound.left;
    return true;
}

bool Scoreboard::set_fight(const FightReadout& fight) {
    const bool changed = enemies_left_ != fight.enemies_left || swarm_ != fight.swarm;
    enemies_left_ = fight.enemies_left;
    swarm_ = fight.swarm;
    return changed;
}

void Scoreboard::paint(view::DrawList& list, float flashes) const {
    paint_enemies(list);
    paint_giant(list, flashes);
    const Painter right{list, anchors::top_right};
    const std::string score = grouped(score_);
    const Type type = fitted({30.0f, colours::white, Align::right}, score, 150.0f);
    const float width = std::max(width_of(score, type), 60.0f);
    paint_band(right, {-18.0f, 20.0f}, -std::min(width + 110.0f, 170.0f), 57.0f);
    right.text({-36.0f, 38.0f}, "SCORE", label_type(Align::right));
    right.text({-38.0f, 68.0f}, score, type);
}

void Scoreboard::paint_enemies(view::DrawList& list) const {
    if (wave_ == 0 && !swarm_) return;
    constexpr float width = 150.0f;
    const Painter left{list, anchors::top_left};
    const std::string heading = swarm_ ? grouped(*swarm_) : fmt::format("WAVE {}", wave_);
    paint_band(left, {30.0f, 20.0f}, 166.0f, 74.0f);
    left.text({42.0f, 50.0f}, heading, fitted({30.0f, colours::white, Align::left, 0.04f}, heading, width));
    constexpr Type small{15.0f, colours::white, Align::left, 0.1f};
    if (swarm_) {
        left.text({38.0f, 67.0f}, "IN THE SWARM", label_type(Align::left, colours::danger));
        left.text({34.0f, 86.0f}, grouped(kills_) + (kills_ == 1 ? " KILL" : " KILLS"), small);
        return;
    }
    left.gauge({40.0f, 59.0f}, {width, 6.0f}, 1, share_left(), colours::danger);
    left.text({34.0f, 84.0f}, grouped(enemies_left_) + " LEFT", small);
}

void Scoreboard::paint_on_wrist(view::DrawList& list) const {
    const Painter painter{list};
    const std::string score = grouped(score_);
    painter.text({-wrist_reach, -22.0f}, "SCORE", worn_type());
    painter.text({-wrist_reach, 4.0f}, score, fitted({26.0f}, score, 136.0f));
    if (wave_ == 0 && !swarm_)
        return painter.text({4.0f - wrist_reach, -58.0f}, "NO ENEMIES", {21.0f, colours::muted});
    const std::string heading = swarm_ ? "SWARM" : fmt::format("WAVE {}", wave_);
    const std::string count = swarm_ ? grouped(*swarm_) : grouped(enemies_left_) + " LEFT";
    painter.text({4.0f - wrist_reach, -58.0f}, heading, fitted({26.0f}, heading, 110.0f));
    painter.text({wrist_reach, -58.0f}, count, fitted({21.0f, colours::white, Align::right}, count, 118.0f));
    painter.gauge({2.0f - wrist_reach, -51.0f}, {2.0f * wrist_reach - 2.0f, 6.0f}, 1,
                  swarm_ ? 1.0f : share_left(), colours::danger);
}

// What the last wounds took lingers in white.
void Scoreboard::paint_giant(view::DrawList& list, float flashes) const {
    if (!giant_left_) return;
    constexpr glm::vec2 corner{-104.0f, 52.0f};
    constexpr glm::vec2 size{206.0f, 12.0f};
    const Painter top{list, anchors::top};
    top.bar({-110.0f, 24.0f}, {225.0f, 50.0f}, colours::panel);
    top.text({0.0f, 44.0f}, "GIANT", {16.0f, colours::white, Align::centre, 0.4f});
    top.gauge(corner, size, 1, *giant_left_, colours::danger);
    Painter{list, top.anchor, {.born = giant_loss_.born, .life = Gain::seconds}}.bar(
        corner + glm::vec2(size.x * *giant_left_, 0.0f), {size.x * giant_loss_.amount, size.y},
        faded(colours::white, flashes));
}

}  // namespace swathe::ui
