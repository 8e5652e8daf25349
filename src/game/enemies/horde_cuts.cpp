// What a blade or a beam does to enemies. The rules go by capsules; cutting the mesh is left to whoever shows
// it.

#include "game/enemies/horde.hpp"
#include "physics/world.hpp"

namespace swathe::game {
namespace {

using mesh::Limb;

// A capsule stands a little proud of the body, so a cut has to go this far in, as a share of its radius.
constexpr float fatal_depth = 0.8f;
constexpr float severing_depth = 0.5f;

struct Wound {
    glm::vec3 point;
    float radius;
};

// For each limb, the cut nearest to the trunk.
struct Wounds {
    std::array<std::optional<Wound>, 5> by_limb;
    std::optional<glm::vec3> entry;
    bool head = false;
};

Wounds wounds_of(const Species& species, const Enemy& enemy, const Stance& stance, const Sweep& sweep) {
    Wounds wounds;
    for (const mesh::BoneCapsule& bone : species.body.capsules) {
        if (!enemy.has(bone.limb)) continue;
        Capsule shape = species.capsule(bone, stance);
        const float radius = shape.radius;
        shape.radius *= bone.limb == Limb::trunk ? fatal_depth : severing_depth;
        const std::optional<glm::vec3> point = sweep.crossing(shape);
        if (!point) continue;
        std::optional<Wound>& wound = wounds.by_limb[static_cast<std::size_t>(bone.limb)];
        if (!wound) wound = Wound{*point, radius};
        if (!wounds.entry && sweep.has_passed(*point, radius)) wounds.entry = point;
        wounds.head = wounds.head || bone.head;
    }
    return wounds;
}

// In a lane the blade dips for whatever is too low for it, such as a crawler.
Sweep dipped(Sweep sweep, const Species& species, const Stance& stance) {
    constexpr float deepest = 1.5f;  // m
    if (!sweep.lane_start) return sweep;
    float height = -deepest;
    for (const mesh::BoneCapsule& bone : species.body.capsules) {
        if (bone.limb != Limb::trunk || bone.head) continue;
        const Capsule shape = species.capsule(bone, stance);
        height = std::max(height, sweep.plane.height_of(0.5f * (shape.a + shape.b)));
    }
    const glm::vec3 dip = sweep.plane.normal * std::min(height, 0.0f);
    sweep.plane.point += dip;
    *sweep.lane_start += dip;
    return sweep;
}

}  // namespace

void Horde::burn(const EnemyContact& contact, const Ray& beam, glm::vec3 sweep, float amount, Events& events,
                 Cause cause) {
    constexpr float rounding = 1e-3f;
    if (shoot_giant(contact, beam, amount, events)) return;
    Enemy& enemy = enemies_[contact.id];
    const bool fatal = amount + rounding >= enemy.health;
    const bool unharmed = enemy.health == tuning_.of(enemy.kind).health;
    if (fatal || unharmed)
        events.emplace_back(
            EnemyHit{beam.at(contact.distance), beam.direction, contact.head, fatal, enemy.kind});
    if (!fatal) {
        enemy.health -= amount;
        stagger(contact.id, beam.direction);
        return;
    }
    // A beam is wider than a plane, so one that only grazes is taken to have gone through the middle of the
    // limb.
    const std::size_t row = crowd_.row_of(contact.id);
    const Stance body = stance(row);
    const Species& own = species(enemy.kind);
    const glm::vec3 touch = beam.at(contact.distance);
    glm::vec3 point = body.position;
    for (const mesh::BoneCapsule& bone : own.body.capsules) {
        const Capsule shape = own.capsule(bone, body);
        const glm::vec3 nearest = closest_on_segment(touch, shape.a, shape.b);
        if (enemy.has(bone.limb) && glm::distance(nearest, touch) < glm::distance(point, touch))
            point = nearest;
    }
    events.emplace_back(EnemySliced{contact.id,
                                    body,
                                    velocity_of(row),
                                    {point, glm::cross(beam.direction, sweep)},
                                    2.0f * own.reach,
                                    sweep,
                                    true,
                                    WeaponKind::raygun});
    burst(contact.id, {cause, beam.direction, contact.head}, events);
}

void Horde::cut(const Sweep& sweep, const physics::World& world, Events& events) {
    bolts_.cut(sweep, events);
    cut_giant(sweep, events);
    const float reach = sweep.reach + longest_reach();
    victims_.clear();
    crowd_.for_each_near(
        sweep.lane_start.value_or(sweep.plane.point), sweep.plane.point, reach, [&](std::size_t row) {
            const EnemyId id = crowd_.agents().id[row];
            if (enemies_[id].last_swing != sweep.swing && enemies_[id].kind != EnemyKind::giant)
                victims_.push_back(id);
        });
    std::ranges::sort(victims_);
    for (const EnemyId id : victims_) cut(id, sweep, world, events);
}

// All that the blade will do to a body is settled as it enters, so a twist of the wrist inside changes
// nothing.
void Horde::cut(EnemyId id, const Sweep& sweep, const physics::World& world, Events& events) {
    Enemy& enemy = enemies_[id];
    const std::size_t row = crowd_.row_of(id);
    const Stance body = stance(row);
    const Wounds wounds =
        wounds_of(species(enemy.kind), enemy, body, dipped(sweep, species(enemy.kind), body));
    if (!wounds.entry || !world.is_clear(sweep.pivot_for(*wounds.entry), *wounds.entry)) return;

    Enemy after = enemy;
    for (std::size_t limb = 0; limb < wounds.by_limb.size(); ++limb) {
        if (wounds.by_limb[limb]) after.lost_limbs |= Enemy::bit(static_cast<Limb>(limb));
    }
    const bool disarmed = !after.has(Limb::left_arm) && !after.has(Limb::right_arm);
    const bool no_room = enemy.lost_limbs == 0 && maimed_ >= most_maimed;
    const bool fatal = !after.has(Limb::trunk) || disarmed || no_room || enemy.state == EnemyState::die;
    const glm::vec3 blow = sweep.heading_at(*wounds.entry);
    EnemySliced slice{id,   body, velocity_of(row), {*wounds.entry, sweep.plane.normal}, sweep.reach,
                      blow, fatal};
    events.emplace_back(EnemyHit{*wounds.entry, blow, wounds.head, fatal, enemy.kind});
    if (fatal) {
        events.emplace_back(slice);
        burst(id, {sweep.lane_start ? Cause::lane : Cause::blade, blow, wounds.head}, events);
        return;
    }

    for (const std::optional<Wound>& wound : wounds.by_limb) {
        if (!wound) continue;
        slice.plane.point = wound->point;
        slice.radius = wound->radius;
        events.emplace_back(slice);
    }
    if (enemy.lost_limbs == 0) ++maimed_;
    enemy.lost_limbs = after.lost_limbs;
    enemy.last_swing = sweep.swing;
    if (enemy.crawls()) enemy.speed = std::min(enemy.speed, tuning_.husk.crawl_speed);
    enter(id, EnemyState::stagger);
    crowd_.knock(id, horizontal(blow) * tuning_.husk.stagger_knock);
}

}  // namespace swathe::game
