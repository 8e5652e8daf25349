// What each power does to the horde. None of them cuts the giant, which must still be climbed.

#include "core/time.hpp"
#include "game/pools.hpp"
#include "game/upgrades/powers.hpp"
#include "physics/world.hpp"

namespace swathe::game {
namespace {

// To the score, a power that extends a weapon or a move is that weapon or move.
Cause cause_of(Upgrade source) {
    switch (source) {
        case Upgrade::ricochet:
        case Upgrade::shrapnel: return Cause::rifle;
        case Upgrade::well: return Cause::blast;
        case Upgrade::aftershock:
        case Upgrade::thrusters: return Cause::slam;
        case Upgrade::arc: return Cause::arc;
        default: return Cause::chain;
    }
}

// Visits all but the giant whose feet are within reach of a point on the map, with the middle of each.
template <class Visit>
void for_each_body(const Horde& horde, glm::vec3 point, float reach, Visit visit) {
    horde.crowd().for_each_near(point, reach, [&](std::size_t row) {
        const EnemyId id = horde.crowd().agents().id[row];
        if (horde[id].kind != EnemyKind::giant) visit(id, horde.middle_of(id));
    });
}

}  // namespace

void Powers::set_off_bursts(const Battlefield& field, float seconds) {
    constexpr int most_in_a_tick = 3;
    take_due(bursts_, seconds, most_in_a_tick, [&](const Burst& burst) {
        field.events.emplace_back(Detonated{burst.centre, burst.radius, burst.source});
        field.horde.blast(
            {burst.centre, burst.radius, upgrades_.damage, upgrades_.burst_throw, cause_of(burst.source)},
            field.world, field.events);
    });
}

// Not the nearest, which in a pack is too near for the leap to be seen, but the nearest to a point some way
// off.
std::optional<EnemyId> Powers::next_for(const Spark& spark, const Battlefield& field) {
    const float range = spark.source == Upgrade::arc ? upgrades_.arc_range : upgrades_.ricochet_range;
    const glm::vec3 aim = spark.from + look_direction(random_.between(0.0f, 360.0f)) * (0.6f * range);
    constexpr float own_body = 0.6f;  // m across the map, within which is the one that it is leaving
    using Miss = std::pair<float, EnemyId>;
    constexpr float unfilled = std::numeric_limits<float>::infinity();
    std::array<Miss, 4> best;  // several, since a wall may hide some
    best.fill({unfilled, {}});
    for_each_body(field.horde, spark.from, range, [&](EnemyId id, glm::vec3 middle) {
        // A round does nothing to armour.
        const bool futile = spark.source == Upgrade::ricochet && field.horde[id].armoured();
        const glm::vec3 leap = middle - spark.from;
        if (futile || length_squared(leap) > square(range) ||
            length_squared(horizontal(leap)) < square(own_body))
            return;
        Miss miss{length_squared(middle - aim), id};
        for (Miss& place : best) {
            if (miss < place) std::swap(miss, place);
        }
    });
    for (const auto& [miss, id] : best) {
        if (miss < unfilled && field.world.is_clear(spark.from, field.horde.middle_of(id))) return id;
    }
    return std::nullopt;
}

void Powers::leap_sparks(const Battlefield& field, float seconds) {
    constexpr int most_in_a_tick = 12;
    constexpr float between_leaps = 0.04f;  // s
    take_due(sparks_, seconds, most_in_a_tick, [&](const Spark& spark) {
        const std::optional<EnemyId> id = next_for(spark, field);
        if (!id) return;
        const glm::vec3 to = field.horde.middle_of(*id);
        field.events.emplace_back(Arced{spark.from, to, spark.source});
        field.horde.strike(*id, spark.from,
                           spark.source == Upgrade::arc ? upgrades_.damage : tuning_.rifle.damage,
                           cause_of(spark.source), field.events);
        if (spark.leaps > 1) add_if_room(sparks_, {to, spark.leaps - 1, between_leaps, spark.source});
    });
}

// The side beams are level, so that they stay among the horde however the gun is tilted.
void Powers::split_beam(const Ray& beam, const Battlefield& field) {
    constexpr std::size_t most_pierced = 64;
    constexpr float afterglow = 0.15f;  // s; or they would end with their enemy, just short of a kill
    const auto& [world, horde, events] = field;
    horde.trace(beam, tuning_.raygun.beam_radius, 1, contacts_);
    if (!contacts_.empty() && horde[contacts_.front().id].kind != EnemyKind::giant)
        fork_ = {beam.at(contacts_.front().distance), afterglow};
    if (fork_.left <= 0.0f) return;
    const glm::vec3 fork = fork_.centre;
    for (int side = -upgrades_.prism_pairs; side <= upgrades_.prism_pairs; ++side) {
        if (side == 0) continue;
        Ray ray{fork,
                look_direction(yaw_of(beam.direction) + upgrades_.prism_angle * static_cast<float>(side)),
                upgrades_.prism_range};
        if (const std::optional<physics::RayHit> wall = world.cast(ray)) ray.length = wall->distance;
        horde.trace(ray, tuning_.raygun.beam_radius, most_pierced, contacts_);
        const bool stopped = !contacts_.empty() && contacts_.back().armoured;
        events.emplace_back(
            Arced{fork, ray.at(stopped ? contacts_.back().distance : ray.length), Upgrade::prism});
        for (const EnemyContact& contact : contacts_)
            horde.burn(contact, ray, glm::cross(ray.direction, up),
                       tuning_.raygun.damage_per_second * tick_seconds, events);
    }
}

void Powers::fly_crescents(const Battlefield& field, float seconds) {
    constexpr float thickness = 1.2f;       // m above and below it, within which a body's middle is cut
    const float overlap = 18.0f * seconds;  // m, so that nothing slips through by running at it
    const float half_width = 0.5f * upgrades_.crescent_width;
    for (Crescent& crescent : crescents_) {
        const glm::vec3 way = crescent.path.direction;
        const glm::vec3 right = normalize_or(glm::cross(way, up), {1.0f, 0.0f, 0.0f});
        const glm::vec3 from = crescent.path.at(crescent.flown);
        const float stride =
            std::min(upgrades_.crescent_speed * seconds, crescent.path.length - crescent.flown);
        field.events.emplace_back(CrescentFlew{from, way, right * half_width, crescent.flown == 0.0f});
        crescent.flown += upgrades_.crescent_speed * seconds;

        contacts_.clear();
        for_each_body(field.horde, from, half_width + stride + thickness, [&](EnemyId id, glm::vec3 middle) {
            const glm::vec3 offset = middle - from;
            const float along = glm::dot(offset, way);
            if (along >= -overlap && along <= stride && std::abs(glm::dot(offset, right)) <= half_width &&
                std::abs(glm::dot(offset, glm::cross(right, way))) <= thickness &&
                field.world.is_clear(from, middle))
                add_if_room(contacts_, {id, 0.0f, false});
        });
        std::ranges::sort(contacts_, {}, &EnemyContact::id);
        for (const EnemyContact& contact : contacts_)
            field.horde.burn(contact, {field.horde.middle_of(contact.id), way, 0.0f}, right, upgrades_.damage,
                             field.events, Cause::crescent);
    }
    std::erase_if(crescents_,
                  [](const Crescent& crescent) { return crescent.flown >= crescent.path.length; });
}

void Powers::pull_wells(Horde& horde, float seconds) {
    for (Patch& well : wells_) {
        // As much as drag takes away at that speed.
        horde.shove(well.centre, upgrades_.well_reach,
                    -upgrades_.well_pull * tuning_.crowd.knock_drag * seconds);
        well.left -= seconds;
        if (well.left <= 0.0f)
            add_if_room(bursts_, {well.centre, upgrades_.well_radius, 0.0f, Upgrade::well});
    }
    std::erase_if(wells_, [](const Patch& well) { return well.left <= 0.0f; });
}

void Powers::burn_flames(const Battlefield& field, float seconds) {
    constexpr float between_pulses = 0.2f;  // s, in which nothing can run through
    for (Patch& flame : flames_) {
        flame.left -= seconds;
        flame.pulse -= seconds;
        if (flame.pulse > 0.0f) continue;
        flame.pulse += between_pulses;
        contacts_.clear();
        for_each_body(field.horde, flame.centre, upgrades_.wake_radius, [&](EnemyId id, glm::vec3 middle) {
            if (length_squared(middle - flame.centre) <= square(upgrades_.wake_radius) &&
                field.world.is_clear(flame.centre, middle))
                add_if_room(contacts_, {id, 0.0f, false});
        });
        std::ranges::sort(contacts_, {}, &EnemyContact::id);
        for (const EnemyContact& contact : contacts_)
            field.horde.strike(contact.id, flame.centre - up, upgrades_.damage, Cause::wake, field.events);
    }
    std::erase_if(flames_, [](const Patch& flame) { return flame.left <= 0.0f; });
}

}  // namespace swathe::game
