// What a blade or a beam does to enemies. The rules go by capsules; cutting the mesh is left to whoever shows
// it.

#include "game/enemies/horde.hpp"
#include "physics/world.hpp"

namespace swathe::game {

struct Wound {
    glm::vec3 point;
    float radius;
};

// For each limb, the cut nearest to the trunk.
struct Wounds {
    std::array<std::optional<Wound>, 5> by_limb;
    std::optional<glm::vec3> entry;
    bool head = false;

    [[nodiscard]] std::optional<Wound>& of(mesh::Limb limb) {
        return by_limb[static_cast<std::size_t>(limb)];
    }
};

namespace {

using mesh::Limb;

// A capsule stands a little proud of the body, so a cut has to go this far in, as a share of its radius.
float depth_to_cut(Limb limb) {
    return limb == Limb::trunk ? 0.8f : 0.5f;
}

Wounds wounds_of(const Species& species, const Enemy& enemy, const Stance& stance, const Sweep& sweep) {
    Wounds wounds;
    for (const mesh::BoneCapsule& bone : species.body.capsules) {
        if (!enemy.has(bone.limb)) continue;
        Capsule shape = species.capsule(bone, stance);
        const float radius = shape.radius;
        shape.radius *= depth_to_cut(bone.limb);
        const std::optional<glm::vec3> point = sweep.crossing(shape);
        if (!point) continue;
        std::optional<Wound>& wound = wounds.of(bone.limb);
        if (!wound) wound = Wound{*point, radius};
        if (!wounds.entry && sweep.has_passed(*point, radius)) wounds.entry = point;
        wounds.head = wounds.head || bone.head;
    }
    return wounds;
}

struct Bite : Slash::Touch {
    const mesh::BoneCapsule* bone;
};

// Of any bone but those of the `spared` limbs.
std::optional<Bite> first_bite(const Species& species, const Stance& stance, std::uint8_t spared,
                               const Slash& slash) {
    const glm::vec3 middle = stance.place(species.middle());
    std::optional<Bite> first;
    if (!slash.first_touch({middle, middle, species.reach * stance.scale})) return first;
    for (const mesh::BoneCapsule& bone : species.body.capsules) {
        if ((spared & Enemy::bit(bone.limb)) != 0) continue;
        Capsule shape = species.capsule(bone, stance);
        shape.radius *= depth_to_cut(bone.limb);
        const std::optional<Slash::Touch> touch = slash.first_touch(shape);
        if (touch && (!first || touch->share < first->share)) first = Bite{*touch, &bone};
    }
    return first;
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
    const Enemy& enemy = enemies_[id];
    const Stance body = stance(crowd_.row_of(id));
    const Wounds wounds =
        wounds_of(species(enemy.kind), enemy, body, dipped(sweep, species(enemy.kind), body));
    if (wounds.entry && world.is_clear(sweep.pivot_for(*wounds.entry), *wounds.entry))
        part(id, wounds, sweep, sweep.heading_at(*wounds.entry), events);
}

void Horde::cut(const Slash& slash, const physics::World& world, Events& events) {
    constexpr float longest_step = 1.0f;  // m that a body moves in a tick
    cut_giant(slash, world, events);
    std::erase_if(notches_, [&](const Notch& notch) { return notch.swing != slash.swing; });
    victims_.clear();
    crowd_.for_each_near(slash.from.position, slash.to.position,
                         slash.length + longest_reach() + longest_step, [&](std::size_t row) {
                             const EnemyId id = crowd_.agents().id[row];
                             if (enemies_[id].kind != EnemyKind::giant) victims_.push_back(id);
                         });
    std::ranges::sort(victims_);
    for (const EnemyId id : victims_) cut(id, slash, world, events);
}

// Here too a cut is settled as the blade enters. But a hand can reach further as it goes, so one that took
// only an outstretched limb may yet go on into the trunk, on the same plane.
void Horde::cut(EnemyId id, const Slash& slash, const physics::World& world, Events& events) {
    const Enemy& enemy = enemies_[id];
    const bool again = enemy.last_swing == slash.swing;
    const auto notch = std::ranges::find(notches_, id, &Notch::id);
    if (again && notch == notches_.end()) return;

    const Species& own = species(enemy.kind);
    const std::size_t row = crowd_.row_of(id);
    const Stance body = stance(row);
    // As the body has it, which finds one that ran through the blade as well.
    Slash seen = slash;
    seen.from.position += body.position - crowd_.agents().last_position(row);
    const auto limbs = static_cast<std::uint8_t>(~Enemy::bit(Limb::trunk));
    const std::optional<Bite> bite = first_bite(own, body, again ? limbs : enemy.lost_limbs, seen);
    if (!bite) return;
    const Ray blade = seen.blade(bite->share);
    if (!world.is_clear(blade.origin, bite->point)) return;

    // The plane is that of the stroke in the world, however the body moved.
    const Slash::Touch touch = slash.touch(bite->share, glm::distance(blade.origin, bite->point));
    Sweep sweep{.plane = {blade.origin, again ? notch->normal : touch.normal},
                .reach = slash.length,
                .lane_start = slash.lane_start,
                .swing = slash.swing,
                .last_hilt = blade.origin};
    Wounds wounds = wounds_of(own, enemy, body, sweep);
    wounds.entry = bite->point;
    if (!wounds.of(bite->bone->limb))
        wounds.of(bite->bone->limb) = Wound{bite->point, own.capsule(*bite->bone, body).radius};
    sweep.reach += 2.0f * own.reach;
    if (!wounds.of(Limb::trunk) && notches_.size() < notches_.capacity() &&
        wounds_of(own, enemy, body, sweep).of(Limb::trunk))
        notches_.push_back({id, slash.swing, touch.normal});
    part(id, wounds, sweep, touch.heading, events);
}

void Horde::part(EnemyId id, const Wounds& wounds, const Sweep& sweep, glm::vec3 blow, Events& events) {
    Enemy& enemy = enemies_[id];
    const std::size_t row = crowd_.row_of(id);
    const Stance body = stance(row);
    Enemy after = enemy;
    for (std::size_t limb = 0; limb < wounds.by_limb.size(); ++limb) {
        if (wounds.by_limb[limb]) after.lost_limbs |= Enemy::bit(static_cast<Limb>(limb));
    }
    const bool disarmed = !after.has(Limb::left_arm) && !after.has(Limb::right_arm);
    const bool no_room = enemy.lost_limbs == 0 && maimed_ >= most_maimed;
    const bool fatal = !after.has(Limb::trunk) || disarmed || no_room || enemy.state == EnemyState::die;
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
