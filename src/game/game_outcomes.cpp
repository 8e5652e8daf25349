// What the events of a tick earn the player, and do to them.

#include <algorithm>
#include <utility>

#include "core/time.hpp"
#include "game/game.hpp"

namespace swathe::game {

void Game::reward() {
    style_.step(player_.motion().mode, tick_seconds, events_);
    const ScoreTuning& points = tuning_.score;
    const float factor = tuning_.of(setup_.difficulty).score;
    const std::int64_t before = score_;
    bool cleared = false;
    for (const Event& event : events_) {
        cleared = cleared || std::holds_alternative<WaveCleared>(event);
        slices_ += std::holds_alternative<EnemySliced>(event) ? 1 : 0;
        const auto* killed = std::get_if<EnemyKilled>(&event);
        if (killed == nullptr || !killed->by_player) continue;
        ++kills_;
        const int worth =
            killed->kind == EnemyKind::giant ? tuning_.giant.points : tuning_.of(killed->kind).points;
        score_ += std::lround(static_cast<float>(worth + (killed->head ? points.head_bonus : 0)) *
                              style_.multiplier() * factor);
    }
    if (cleared) {
        score_ += std::lround(static_cast<double>(factor) * points.wave * wave());
        player_.heal(tuning_.waves.heal, events_);
    }
    if (score_ != before) events_.emplace_back(ScoreChanged{score_});
}

void Game::reward_blade() {
    bool cut = false;
    bool lane = false;
    float kills = 0.0f;
    for (const Event& event : events_) {
        if (std::holds_alternative<BladeSwung>(event)) swing_kills_ = 0.0f;
        if (const auto* swept = std::get_if<BladeSwept>(&event)) lane = swept->sweep.lane_start.has_value();
        const auto* slice = std::get_if<EnemySliced>(&event);
        if (slice == nullptr || slice->weapon != WeaponKind::blade) continue;
        cut = true;
        kills += slice->fatal ? 1.0f : 0.0f;
    }
    // Slashing at nothing in mid-air earns no charge, or it would be a way to fly.
    const bool dash_is_over = setup_.vr && player_.motion().mode != movement::Mode::dash;
    if (lane && !dash_is_over && (cut || player_.motion().dash.grounded)) player_.refund_dash(events_);
    if (kills == 0.0f) return;
    const BladeTuning& blade = tuning_.blade;
    const float before = std::exchange(swing_kills_, swing_kills_ + kills);
    const float heal =
        lane ? blade.heal * kills : std::min(blade.heal * kills, blade.most_heal - blade.heal * before);
    if (heal > 0.0f) player_.heal(heal, events_);
    arsenal_.restock(blade.restock * kills, events_);
    if (before == 0.0f && !lane) hit_stop_ = tuning_.player.hit_stop_seconds;
}

void Game::reward_giant() {
    const auto found = std::ranges::find_if(
        events_, [](const Event& event) { return std::holds_alternative<GiantWounded>(event); });
    if (found == events_.end()) return;
    const bool severed = std::get<GiantWounded>(*found).severed;
    hit_stop_ = tuning_.player.hit_stop_seconds * (severed ? 6.0f : 1.0f);
    if (!severed) return;
    player_.heal(tuning_.giant.heal, events_);
    arsenal_.restock(tuning_.giant.restock, events_);
}

void Game::feel_blasts() {
    const auto found = std::ranges::find_if(
        events_, [](const Event& event) { return std::holds_alternative<Blasted>(event); });
    if (found == events_.end()) return;
    if (std::any_of(found, events_.end(),
                    [](const Event& event) { return std::holds_alternative<EnemyKilled>(event); }))
        hit_stop_ = tuning_.player.hit_stop_seconds;
    const Blasted blast = std::get<Blasted>(*found);
    const Ray way = ray_between(blast.centre, player_.eye().position);
    if (way.length > blast.radius || !level_.world().is_clear(blast.centre, way.at(way.length))) return;
    player_.toss(throw_of(way, tuning_.raygun.blast_throw * falloff(way.length, blast.radius)), events_);
}

void Game::collect(float seconds) {
    const std::size_t first = events_.size();
    const Ammunition cells = arsenal_.ray_gun().ammunition();
    const Ammunition rounds = arsenal_.rifle().ammunition();
    const Capsule body = player_.capsule();
    pickups_.step({.position = 0.5f * (body.a + body.b),
                   .needs_ammunition = player_.alive() &&
                                       (cells.loaded < cells.capacity || 2 * rounds.loaded < rounds.capacity),
                   .needs_health = player_.alive() && player_.health() < tuning_.player.health,
                   .from_anywhere = player_.alive() && level_.navigation() == nullptr},
                  seconds, events_);
    for (std::size_t index = first, last = events_.size(); index < last; ++index) {
        const auto* taken = std::get_if<PickupTaken>(&events_[index]);
        if (taken == nullptr) continue;
        if (taken->supply == Supply::health) {
            player_.heal(tuning_.pickups.health, events_);
        } else {
            arsenal_.restock(tuning_.pickups.ammunition, events_);
        }
    }
}

}  // namespace swathe::game
