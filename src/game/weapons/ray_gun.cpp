#include "game/weapons/ray_gun.hpp"

#include <utility>

#include "physics/world.hpp"

namespace swathe::game {
namespace {

constexpr float slack = 1e-3f;  // s, or cells, so that sums of ticks come out even
constexpr std::size_t most_pierced = 512;

Ray past_the_muzzle(const Ray& ray, const Wielder& wielder) {
    const float barrel = std::min(wielder.barrel, ray.length);
    return {ray.at(barrel), ray.direction, ray.length - barrel};
}

}  // namespace

RayGun::RayGun(const RayGunTuning& tuning) : tuning_(tuning), cells_(static_cast<float>(tuning.cells)) {
    contacts_.reserve(2 * most_pierced);
}

float RayGun::charge() const {
    return state_ == State::charging ? saturate((seconds_in_state_ + slack) / tuning_.charge_seconds) : 0.0f;
}

Ammunition RayGun::ammunition() const {
    return {static_cast<int>(cells_ + slack), tuning_.cells};
}

void RayGun::restock(float share) {
    const auto capacity = static_cast<float>(tuning_.cells);
    cells_ = std::min(cells_ + share * capacity, capacity);
}

void RayGun::enter(State state, Events& events) {
    if (state == state_) return;
    if (state_ == State::beaming || state == State::beaming)
        events.emplace_back(BeamChanged{state == State::beaming});
    if (state_ == State::charging && state != State::recovering) events.emplace_back(ChargeFizzled{});
    if (state == State::charging) events.emplace_back(ChargeStarted{tuning_.charge_seconds});
    state_ = state;
    seconds_in_state_ = 0.0f;
    last_mark_.reset();
}

void RayGun::idle(float seconds) {
    seconds_in_state_ += seconds;
    if (state_ == State::recovering && seconds_in_state_ + slack >= tuning_.recovery_seconds)
        state_ = State::ready;
}

// Changing weapon is no way round the lock.
void RayGun::put_away(Events& events) {
    if (state_ != State::recovering) enter(State::ready, events);
    trigger_ = alt_trigger_ = pulled_ = false;
}

void RayGun::choose(Events& events) {
    const bool can_blast = cells_ + slack >= tuning_.blast_cost * static_cast<float>(tuning_.cells);
    const bool can_beam = cells_ + slack >= (state_ == State::beaming ? 2.0f * slack : 1.0f);
    const bool fresh = std::exchange(pulled_, false);
    if ((fresh && alt_trigger_ && !can_blast) ||
        (trigger_ && !can_beam && (fresh || state_ == State::beaming)))
        events.emplace_back(RanDry{});
    enter(alt_trigger_ && can_blast ? State::charging
          : trigger_ && can_beam    ? State::beaming
                                    : State::ready,
          events);
}

void RayGun::step(const Wielder& wielder, const Battlefield& battlefield, float seconds) {
    const bool was_full = charge() == 1.0f;
    seconds_in_state_ += seconds;
    if (state_ == State::recovering && seconds_in_state_ + slack < tuning_.recovery_seconds) return;
    if (charge() == 1.0f && !was_full) battlefield.events.emplace_back(ChargeFilled{});
    if (charge() == 1.0f && !alt_trigger_) return detonate(wielder, battlefield);
    choose(battlefield.events);
    if (state_ == State::beaming) burn(wielder, battlefield, seconds);
}

void RayGun::burn(const Wielder& wielder, const Battlefield& battlefield, float seconds) {
    const Transform& aim = wielder.aim;
    const auto& [world, horde, events] = battlefield;
    const Ray before =
        past_the_muzzle(std::exchange(beam_, {aim.position, aim.forward(), tuning_.range}), wielder);
    std::optional<physics::RayHit> wall = world.cast(beam_);
    if (wall) beam_.length = wall->distance;
    const Ray ray = past_the_muzzle(beam_, wielder);
    horde.trace(ray, tuning_.beam_radius, most_pierced, contacts_);
    if (!contacts_.empty() && contacts_.back().armoured) {
        beam_.length -= std::max(ray.length - contacts_.back().distance - tuning_.beam_radius, 0.0f);
        wall.reset();
    }
    cells_ = std::max(cells_ - tuning_.cells_per_second * seconds, 0.0f);

    if (!wall) {
        last_mark_.reset();
    } else if (!last_mark_ || glm::distance(*last_mark_, wall->point) >= tuning_.scorch_spacing) {
        events.emplace_back(Scorched{wall->point, wall->normal, std::exchange(last_mark_, wall->point)});
    }

    for (const EnemyContact& contact : contacts_) {
        // It cuts the way that it is being swept there, or across the view if it is held still.
        constexpr float least_sweep = 0.01f;  // m
        const glm::vec3 moved = seconds_in_state_ > 0.0f
                                    ? ray.at(contact.distance) - before.at(contact.distance)
                                    : glm::vec3(0.0f);
        const glm::vec3 across = moved - beam_.direction * glm::dot(moved, beam_.direction);
        horde.burn(contact, ray, glm::length(across) > least_sweep ? glm::normalize(across) : aim.right(),
                   tuning_.damage_per_second * seconds, events);
    }
}

void RayGun::detonate(const Wielder& wielder, const Battlefield& battlefield) {
    constexpr float clearance = 0.3f;  // m off a surface, which would otherwise shield all in front of it
    const auto& [world, horde, events] = battlefield;
    const Transform& aim = wielder.aim;
    Ray ray{aim.position, aim.forward(), tuning_.range};
    const std::optional<physics::RayHit> wall = world.cast(ray);
    if (wall) ray.length = wall->distance;
    ray = past_the_muzzle(ray, wielder);
    horde.trace(ray, tuning_.beam_radius, 1, contacts_);
    glm::vec3 centre = wall ? wall->point + wall->normal * clearance : ray.at(ray.length);
    if (!contacts_.empty()) centre = ray.at(contacts_.front().distance);

    cells_ = std::max(cells_ - tuning_.blast_cost * static_cast<float>(tuning_.cells), 0.0f);
    enter(State::recovering, events);
    events.emplace_back(Blasted{aim.position, centre, tuning_.blast_radius, tuning_.recovery_seconds});
    horde.blast({centre, tuning_.blast_radius, tuning_.blast_damage, tuning_.blast_throw}, world, events);
}

void RayGun::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(state_), seconds_in_state_, cells_);
}

}  // namespace swathe::game
