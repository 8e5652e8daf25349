#include "game/weapons/rifle.hpp"

#include <utility>

#include "physics/world.hpp"

namespace swathe::game {

Rifle::Rifle(const RifleTuning& tuning, std::uint64_t seed)
    : tuning_(tuning), random_(seed, "rifle"), loaded_(tuning.rounds) {
    contacts_.reserve(256);
}

void Rifle::restock(float share) {
    loaded_ =
        std::min(loaded_ + static_cast<int>(std::ceil(share * static_cast<float>(tuning_.rounds) - 1e-3f)),
                 tuning_.rounds);
}

void Rifle::put_away(Events& events) {
    if (std::exchange(sighted_, false)) events.emplace_back(SightsChanged{false});
    state_ = State::ready;
    heat_ = 0.0f;
    trigger_ = reload_wanted_ = sights_wanted_ = false;
}

void Rifle::step(const Wielder& wielder, const Battlefield& battlefield, float seconds) {
    constexpr float rounding = 1e-4f;  // s
    const bool sighted = sights_wanted_ && state_ != State::reloading;
    if (std::exchange(sighted_, sighted) != sighted) battlefield.events.emplace_back(SightsChanged{sighted});
    const bool firing = state_ == State::cycling;
    heat_ = saturate(heat_ + (firing ? seconds : -2.0f * seconds) / tuning_.spread_seconds);
    // What is left over from one wait shortens the next, so any rate of fire is kept to exactly.
    wait_ = state_ == State::ready ? 0.0f : wait_ - seconds;
    if (wait_ > rounding) return;
    if (std::exchange(state_, State::ready) == State::reloading) {
        loaded_ = tuning_.rounds;
        battlefield.events.emplace_back(ReloadFinished{loaded_});
    }

    const bool reloads = std::exchange(reload_wanted_, false) && loaded_ < tuning_.rounds;
    if (reloads || loaded_ == 0) {
        state_ = State::reloading;
        wait_ = tuning_.reload_seconds;
        battlefield.events.emplace_back(ReloadStarted{wait_});
    } else if (trigger_) {
        state_ = State::cycling;
        wait_ += 1.0f / tuning_.shots_per_second;
        --loaded_;
        shoot(wielder.aim, battlefield);
    }
}

void Rifle::shoot(const Transform& aim, const Battlefield& battlefield) {
    const auto& [world, horde, events] = battlefield;
    const float spread = sighted_ ? tuning_.sighted_spread : tuning_.spread;
    const glm::vec3 scatter = random_.in_ball() * std::tan(radians(spread * heat_));
    Ray ray{aim.position, glm::normalize(aim.forward() + scatter), tuning_.range};
    const std::optional<physics::RayHit> wall = world.cast(ray);
    if (wall) ray.length = wall->distance;

    const auto pierce = static_cast<std::size_t>(tuning_.pierce);
    horde.trace(ray, tuning_.bullet_radius, pierce + 1, contacts_);
    const bool spent = contacts_.size() > pierce;
    const bool stopped = spent || (!contacts_.empty() && contacts_.back().armoured);
    events.emplace_back(Shot{ray.origin, ray.at(stopped ? contacts_.back().distance : ray.length), loaded_});
    if (spent) {
        horde.stagger(contacts_.back().id, ray.direction);
        contacts_.pop_back();
    } else if (wall && !stopped) {
        events.emplace_back(SurfaceHit{wall->point, wall->normal});
    }
    for (const EnemyContact& contact : contacts_) {
        horde.damage(contact, ray, tuning_.damage * (contact.head ? tuning_.head_multiplier : 1.0f), events);
    }
}

void Rifle::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(state_), wait_, heat_, loaded_);
}

}  // namespace swathe::game
