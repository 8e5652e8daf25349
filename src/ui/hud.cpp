#include "ui/hud.hpp"

#include <utility>

namespace swathe::ui {

Hud::Hud(const HudStart& start)
    : start_(start), health_(start.health), gun_(start.gun), dashes_(start.dash_charges) {
    list_.quads.reserve(1024);
}

void Hud::read(std::span<const game::Event> events, glm::vec3 player, float now) {
    // A race's clock is the one thing here that changes with no event, and it does so ten times a second.
    stale_ |= racing() && !on_the_line_ && std::floor(now * 10.0f) != std::floor(now_ * 10.0f);
    on_the_line_ = on_the_line_ && player == player_;
    if (on_the_line_) clock_set_at_ = now;
    player_ = player;
    now_ = now;
    for (const game::Event& event : events)
        stale_ |= std::visit([this](const auto& fact) { return take(fact); }, event);
}

void Hud::set_gun(const GunReadout& gun) {
    if (std::exchange(restocked_, false) && gun.kind == gun_.kind)
        ammo_gain_.add(static_cast<float>(gun.loaded - gun_.loaded), now_);
    if (gun.kind != gun_.kind) ammo_gain_ = {};
    if (gun.loaded > gun_.loaded) dry_at_.reset();
    if (gun.state != game::RayGun::State::charging) charged_at_.reset();
    stale_ |= gun.kind != gun_.kind || gun.loaded != gun_.loaded || gun.state != gun_.state;
    gun_ = gun;
}

void Hud::set_paused(bool paused) {
    stale_ |= paused != paused_;
    paused_ = paused;
}

void Hud::set_cut_angle(float angle) {
    stale_ |= focused_ && angle != cut_angle_;
    cut_angle_ = angle;
}

bool Hud::take(const game::ReloadStarted& reload) {
    reload_ = view::Animation{.born = now_, .fill = reload.seconds};
    return true;
}

bool Hud::take(const game::ReloadFinished&) {
    reload_.reset();
    return true;
}

bool Hud::take(const game::Restocked&) {
    restocked_ = true;
    return false;
}

bool Hud::take(const game::WeaponDrawn& drawn) {
    weapon_ = drawn.kind;
    dry_at_.reset();
    reload_.reset();
    return true;
}

bool Hud::take(const game::FocusChanged& focus) {
    focused_ = focus.focused;
    return true;
}

bool Hud::take(const game::SightsChanged& sights) {
    sighted_at_ = sights.raised ? std::optional(now_) : std::nullopt;
    return true;
}

bool Hud::take(const game::ChargeFilled&) {
    charged_at_ = now_;
    return true;
}

bool Hud::take(const game::RanDry&) {
    dry_at_ = now_;
    return true;
}

bool Hud::take(const game::EnemyHit& hit) {
    const Mark earlier = mark_ && mark_->born == now_ ? *mark_ : Mark{};
    mark_ = Mark{now_, hit.head || earlier.head, hit.fatal || earlier.fatal};
    return true;
}

bool Hud::take(const game::EnemyKilled& killed) {
    enemies_left_ = std::max(enemies_left_ - 1, 0);
    if (killed.by_player) ++kills_;
    return true;
}

void Hud::add_threat(glm::vec3 from, bool landed) {
    const glm::vec3 bearing = normalize_or(horizontal(from - player_), {0.0f, 0.0f, 1.0f});
    threats_.add({{bearing.x, bearing.z}, now_, landed});
}

bool Hud::take(const game::EnemyWoundUp& threat) {
    add_threat(threat.position, false);
    return true;
}

bool Hud::take(const game::PlayerHurt& hurt) {
    health_ = hurt.health;
    add_threat(hurt.from, true);
    return true;
}

bool Hud::take(const game::PlayerHealed& healed) {
    health_gain_.add(healed.health - health_, now_);
    health_ = healed.health;
    return true;
}

bool Hud::take(const game::ScoreChanged& score) {
    score_ = score.score;
    return true;
}

bool Hud::take(const game::WaveStarted& wave) {
    wave_ = wave.wave;
    wave_size_ = enemies_left_ = wave.enemies;
    banner_ = Banner{now_, false};
    return true;
}

bool Hud::take(const game::WaveCleared&) {
    banner_ = Banner{now_, true};
    return true;
}

bool Hud::take(const game::DashChargesChanged& dash) {
    dashes_ = dash.charges;
    recharge_ = {.born = now_, .fill = dash.next_in};
    return true;
}

bool Hud::take(const game::CheckpointReached& checkpoint) {
    checkpoint_ = checkpoint;
    checkpoint_at_ = clock_set_at_ = now_;
    on_the_line_ = checkpoint.checkpoint == 0;
    return true;
}

}  // namespace swathe::ui
