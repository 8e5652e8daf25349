// What sets each power off.

#include "game/upgrades/powers.hpp"

#include "core/reserve.hpp"
#include "core/time.hpp"
#include "game/player.hpp"
#include "game/pools.hpp"
#include "game/weapons/arsenal.hpp"
#include "physics/world.hpp"

namespace swathe::game {
namespace {

constexpr glm::vec3 to_the_waist{0.0f, 0.9f, 0.0f};  // m; a burst there is not shielded by every kerb

}  // namespace

Powers::Powers(const Tuning& tuning, std::uint64_t seed)
    : tuning_(tuning), upgrades_(tuning.upgrades), random_(seed, "powers") {
    reserve_each(16, crescents_, wells_);
    reserve_each(128, bursts_, flames_);
    reserve_each(1024, sparks_, contacts_);
}

void Powers::step(const Bearer& bearer, const Battlefield& field, float seconds) {
    const std::size_t told_by_others = field.events.size();
    backlash_wait_ = std::max(backlash_wait_ - seconds, 0.0f);
    overload_wait_ = std::max(overload_wait_ - seconds, 0.0f);
    fork_.left = std::max(fork_.left - tick_seconds, 0.0f);
    const RayGun& ray_gun = bearer.arsenal.ray_gun();
    if (upgrades_.prism_pairs > 0 && ray_gun.state() == RayGun::State::beaming)
        split_beam(ray_gun.beam(), field);
    if (upgrades_.wake_seconds > 0.0f) lay_wake(bearer.player, field.events);
    if (upgrades_.dynamo_restock > 0.0f) turn_dynamo(bearer, field.events, seconds);
    fly_crescents(field, seconds);
    pull_wells(field.horde, seconds);
    burn_flames(field, seconds);
    set_off_bursts(field, seconds);
    leap_sparks(field, seconds);
    for (std::size_t index = 0, count = field.events.size(); index < count; ++index)
        answer(index, told_by_others, bearer, field);
}

void Powers::answer(std::size_t index, std::size_t told_by_others, const Bearer& bearer,
                    const Battlefield& field) {
    const Event event = field.events[index];  // a copy, since more are added
    const glm::vec3 waist = bearer.player.position() + to_the_waist;
    if (const auto* killed = std::get_if<EnemyKilled>(&event)) {
        if (killed->by_player) follow_kill(*killed, bearer.multiplier, field.horde);
    } else if (std::holds_alternative<Shot>(event)) {
        follow_round(std::span(field.events).first(told_by_others).subspan(index + 1));
    } else if (const auto* blast = std::get_if<Blasted>(&event)) {
        if (upgrades_.well_radius > 0.0f && add_if_room(wells_, {blast->centre, upgrades_.well_seconds}))
            field.events.emplace_back(
                WellOpened{blast->centre, upgrades_.well_reach, upgrades_.well_seconds});
    } else if (std::holds_alternative<BladeSwung>(event)) {
        if (upgrades_.crescent_range > 0.0f) throw_crescent(bearer.player, field.world);
    } else if (const auto* slam = std::get_if<Slammed>(&event)) {
        ring(*slam, field.world);
    } else if (const auto* jump = std::get_if<Jumped>(&event)) {
        if (upgrades_.thruster_jumps > 0 && jump->in_air && !jump->off_a_wall)
            fire_thrusters(jump->position, field);
    } else if (std::holds_alternative<Revived>(event)) {
        add_if_room(bursts_, {waist, upgrades_.second_life_radius, 0.0f, Upgrade::second_life});
    } else if (std::holds_alternative<PlayerHurt>(event)) {
        if (upgrades_.backlash_radius == 0.0f || backlash_wait_ > 0.0f || !bearer.player.alive()) return;
        backlash_wait_ = upgrades_.backlash_seconds;
        add_if_room(bursts_, {waist, upgrades_.backlash_radius, 0.0f, Upgrade::backlash});
    }
}

// What a round met is told straight after its shot, nearest first.
void Powers::follow_round(std::span<const Event> after_the_shot) {
    std::optional<glm::vec3> enemy;
    std::optional<glm::vec3> wall;
    for (const Event& event : after_the_shot.first(std::min<std::size_t>(after_the_shot.size(), 2))) {
        if (const auto* surface = std::get_if<SurfaceHit>(&event)) {
            wall = surface->position + surface->normal * 0.3f;
            continue;
        }
        if (const auto* hit = std::get_if<EnemyHit>(&event)) enemy = hit->position;
        if (const auto* rang = std::get_if<ArmourRang>(&event)) enemy = rang->position;
        break;
    }
    if (enemy && upgrades_.ricochet_leaps > 0)
        add_if_room(sparks_, {*enemy, upgrades_.ricochet_leaps, 0.0f, Upgrade::ricochet});
    if (upgrades_.shrapnel_radius == 0.0f || ++rounds_ < upgrades_.shrapnel_every) return;
    rounds_ = 0;
    if (const std::optional<glm::vec3> landing = enemy ? enemy : wall)
        add_if_room(bursts_, {*landing, upgrades_.shrapnel_radius, 0.0f, Upgrade::shrapnel});
}

void Powers::follow_kill(const EnemyKilled& killed, float multiplier, const Horde& horde) {
    const glm::vec3 core = killed.position + horde.species().middle();
    if (upgrades_.arc_chance > 0.0f && random_.chance(upgrades_.arc_chance))
        add_if_room(sparks_, {core, 1, random_.between(0.05f, 0.15f), Upgrade::arc});
    if (upgrades_.overload_radius == 0.0f || multiplier < upgrades_.overload_multiplier ||
        overload_wait_ > 0.0f)
        return;
    overload_wait_ = upgrades_.overload_seconds;
    add_if_room(bursts_, {core, upgrades_.overload_radius, 0.1f, Upgrade::overload});
}

// It begins where the blade ends, so that it takes none of the kills that heal.
void Powers::throw_crescent(const Player& player, const physics::World& world) {
    constexpr float meant = 0.5f;  // the sine of a slope that is more than a glance at the nearest enemy
    const Transform aim = player.eye();
    const bool level = player.motion().mode != movement::Mode::air && std::abs(aim.forward().y) < meant;
    Ray ray{aim.position - up * tuning_.blade.drop,
            level ? glm::normalize(horizontal(aim.forward())) : aim.forward(),
            tuning_.blade.reach + upgrades_.crescent_range};
    if (const std::optional<physics::RayHit> wall = world.cast(ray)) ray.length = wall->distance;
    if (ray.length > tuning_.blade.reach)
        add_if_room(crescents_,
                    {{ray.at(tuning_.blade.reach), ray.direction, ray.length - tuning_.blade.reach}});
}

void Powers::ring(const Slammed& slam, const physics::World& world) {
    constexpr float between_rings = 0.15f;  // s
    const float radius = upgrades_.aftershock_radius;
    const glm::vec3 centre = slam.position + to_the_waist;
    for (int ring = 0; ring < upgrades_.aftershock_rings; ++ring) {
        const float distance = slam.radius + radius * (0.7f + 1.6f * static_cast<float>(ring));
        const auto count = static_cast<int>(std::ceil(pi * distance / radius));
        for (int burst = 0; burst < count; ++burst) {
            const glm::vec3 place =
                centre +
                look_direction(360.0f * static_cast<float>(burst) / static_cast<float>(count)) * distance;
            if (world.is_clear(centre, place))
                add_if_room(bursts_, {place, radius, between_rings * static_cast<float>(ring + 1),
                                      Upgrade::aftershock});
        }
    }
}

void Powers::fire_thrusters(glm::vec3 feet, const Battlefield& field) {
    constexpr float highest = 12.0f;  // m
    const std::optional<physics::RayHit> floor = field.world.cast({feet + to_the_waist, -up, highest});
    if (floor)
        add_if_room(bursts_,
                    {floor->point + to_the_waist, upgrades_.thruster_radius, 0.0f, Upgrade::thrusters});
}

void Powers::lay_wake(const Player& player, Events& events) {
    if (!player.ploughs()) return last_flame_.reset();
    const glm::vec3 feet = player.position();
    if (last_flame_ && glm::distance(*last_flame_, feet) < upgrades_.wake_radius) return;
    const glm::vec3 from = last_flame_.value_or(player.last_position());
    last_flame_ = feet;
    if (add_if_room(flames_, {feet + to_the_waist, upgrades_.wake_seconds}))
        events.emplace_back(FlameLit{from, feet, upgrades_.wake_radius, upgrades_.wake_seconds});
}

// It pays in beats, since each is heard.
void Powers::turn_dynamo(const Bearer& bearer, Events& events, float seconds) {
    constexpr float beat = 0.2f;  // s
    const movement::Mode mode = bearer.player.motion().mode;
    if (bearer.player.ploughs() || mode == movement::Mode::wall_run || mode == movement::Mode::wall_run_up)
        wound_up_ += seconds;
    if (wound_up_ < beat) return;
    wound_up_ -= beat;
    bearer.arsenal.restock(upgrades_.dynamo_restock * beat, events);
}

void Powers::hash(Hasher& hasher) const {
    hasher.add(fork_.centre, fork_.left, rounds_, backlash_wait_, overload_wait_, wound_up_,
               last_flame_.value_or(glm::vec3(0.0f)));
    for (const Burst& burst : bursts_)
        hasher.add(burst.centre, burst.radius, burst.wait, static_cast<int>(burst.source));
    for (const Spark& spark : sparks_)
        hasher.add(spark.from, spark.leaps, spark.wait, static_cast<int>(spark.source));
    for (const Crescent& crescent : crescents_)
        hasher.add(crescent.path.origin, crescent.path.direction, crescent.path.length, crescent.flown);
    for (const Patch& well : wells_) hasher.add(well.centre, well.left);
    for (const Patch& flame : flames_) hasher.add(flame.centre, flame.left, flame.pulse);
}

}  // namespace swathe::game
