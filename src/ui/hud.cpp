#include "ui/hud.hpp"

#include <utility>

namespace swathe::ui {

Hud::Hud(const HudStart& start)
    : start_(start), health_(start.health), gun_(start.gun), dashes_(start.dash_charges) {}

void Hud::read(std::span<const game::Event> events, glm::vec3 player, float now) {
    // A race's clock is the one thing here that changes with no event, and it does so ten times a second.
    stale_ |= racing() && !on_the_line_ && std::floor(now * 10.0f) != std::floor(now_ * 10.0f);
    on_the_line_ = on_the_line_ && player == player_;
    if (on_the_line_) clock_set_at_ = now;
    player_ = player;
    now_ = now;
    stale_ |= warnings_.follow(player, now);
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

void Hud::set_fight(const FightReadout& fight) {
    stale_ |= std::exchange(enemies_left_, fight.enemies_left) != fight.enemies_left;
    stale_ |= std::exchange(multiplier_, fight.multiplier) != fight.multiplier;
    highest_multiplier_ = fight.highest_multiplier;
    stale_ |= warnings_.watch(fight.bolts);
    stale_ |= introductions_.follow(fight.alive, now_);
}

void Hud::set_comfort(const view::Comfort& comfort) {
    stale_ |= std::exchange(comfort_, comfort) != comfort;
}

void Hud::set_prompts(const view::Prompts& prompts) {
    prompts_ = prompts;
    stale_ = true;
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

// A hit that told, in the same tick, matters more.
bool Hud::take(const game::ArmourRang&) {
    if (!mark_ || mark_->born != now_) mark_ = Mark{.born = now_, .glanced = true};
    return true;
}

bool Hud::take(const game::EnemyKilled& killed) {
    if (killed.kind == game::EnemyKind::giant) giant_left_.reset();
    return true;
}

bool Hud::take(const game::EnemySpawned& spawned) {
    if (spawned.kind != game::EnemyKind::giant) return false;
    giant_left_ = 1.0f;
    return true;
}

bool Hud::take(const game::GiantWounded& wound) {
    giant_loss_.add(giant_left_.value_or(1.0f) - wound.left, now_);
    if (giant_left_) giant_left_ = wound.left;
    return true;
}

bool Hud::take(const game::SpawnWarned& warning) {
    warnings_.add(Warnings::Sign::spawn, warning.position, warning.seconds);
    return true;
}

bool Hud::take(const game::EnemyWoundUp& threat) {
    warnings_.add(static_cast<Warnings::Sign>(threat.kind), threat.position, threat.seconds);
    return true;
}

// Only for one that the player is inside of, and has the time to get out of.
bool Hud::take(const game::FuseLit& fuse) {
    constexpr float time_to_run = 0.4f;  // s
    if (fuse.seconds < time_to_run || glm::distance(fuse.position, player_) > 1.5f * fuse.radius)
        return false;
    warnings_.add(Warnings::Sign::bomber, fuse.position - up, fuse.seconds);
    return true;
}

bool Hud::take(const game::StyleShown& style) {
    std::shift_right(flourishes_.begin(), flourishes_.end(), 1);
    flourishes_.front() = {style.flourish, now_};
    return true;
}

bool Hud::take(const game::PlayerHurt& hurt) {
    health_ = hurt.health;
    warnings_.add(Warnings::Sign::blow, hurt.from, 0.4f);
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
    wave_size_ = wave.enemies;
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
