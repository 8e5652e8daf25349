// How enemies are found, hurt and killed.

#include "game/enemies/horde.hpp"

namespace swathe::game {
namespace {

bool nearer(const EnemyContact& a, const EnemyContact& b) {
    return a.distance != b.distance ? a.distance < b.distance : a.id < b.id;
}

std::optional<EnemyContact> touch_bones(const Species& species, EnemyId id, const Enemy& enemy,
                                        const Stance& stance, const Ray& ray, float radius) {
    std::optional<EnemyContact> first;
    bool head = false;
    for (const mesh::BoneCapsule& bone : species.body.capsules) {
        if (!enemy.has(bone.limb)) continue;
        Capsule shape = species.capsule(bone, stance);
        // The bullet's width helps it to hit, but only its centre counts for the head.
        head = head || (bone.head && intersect(ray, shape).has_value());
        shape.radius += radius;
        const std::optional<float> distance = intersect(ray, shape);
        if (distance && (!first || *distance < first->distance)) first = EnemyContact{id, *distance, false};
    }
    if (!first) return std::nullopt;
    return EnemyContact{id, first->distance, head, enemy.armoured()};
}

}  // namespace

float Horde::longest_reach() const {
    float reach = 0.0f;
    for (const EnemyKind kind : roster_.kinds()) {
        if (kind != EnemyKind::giant && count_of(kind) > 0) reach = std::max(reach, species(kind).reach);
    }
    return reach * (1.0f + tuning_.husk.size_variation);
}

// The ray is taken a stretch at a time, so that a bullet stopped by the front rank never searches the rest.
void Horde::trace(const Ray& ray, float radius, std::size_t most, std::vector<EnemyContact>& contacts) const {
    constexpr float stretch = 6.0f;  // m
    const float largest = 1.0f + tuning_.husk.size_variation;
    const float reach = longest_reach() + radius;
    contacts.clear();
    for (int stretches = 0; contacts.size() < most && static_cast<float>(stretches) * stretch < ray.length;
         ++stretches) {
        const float begin = static_cast<float>(stretches) * stretch;
        const glm::vec3 from = ray.at(begin);
        const glm::vec3 to = ray.at(std::min(begin + stretch, ray.length));
        crowd_.for_each_near(from, to, reach, [&](std::size_t row) {
            const EnemyId id = crowd_.agents().id[row];
            if (enemies_[id].kind == EnemyKind::giant) return;
            const Species& own = species(enemies_[id].kind);
            const glm::vec3 middle = crowd_.agents().position(row) + own.middle();
            if (length_squared(closest_on_segment(middle, from, to) - middle) >
                square(own.reach * largest + radius))
                return;
            const auto contact = touch_bones(own, id, enemies_[id], stance(row), ray, radius);
            if (contact && contact->distance >= begin && contact->distance < begin + stretch)
                contacts.push_back(*contact);
        });
    }
    trace_giant(ray, radius, contacts);
    std::ranges::sort(contacts, nearer);
    const auto before_armour =
        static_cast<std::size_t>(std::ranges::find_if(contacts, &EnemyContact::armoured) - contacts.begin());
    contacts.resize(std::min({contacts.size(), most, before_armour + 1}));
}

void Horde::damage(const EnemyContact& contact, const Ray& blow, float amount, Events& events) {
    if (shoot_giant(contact, blow, amount, events)) return;
    if (contact.armoured) {
        amount *= 1.0f - tuning_.brute.armour;
        if (amount < enemies_[contact.id].health) {
            enemies_[contact.id].health -= amount;
            events.emplace_back(ArmourRang{blow.at(contact.distance), blow.direction});
            return;
        }
    }
    wound(contact, blow, amount, {.cause = Cause::rifle}, events);
}

void Horde::strike(EnemyId id, glm::vec3 from, float amount, Cause cause, Events& events) {
    const Ray blow = ray_between(from, middle_of(id));
    wound({id, blow.length, false}, blow, amount, {.cause = cause}, events);
}

void Horde::wound(const EnemyContact& contact, const Ray& blow, float amount, Death death, Events& events) {
    Enemy& enemy = enemies_[contact.id];
    const bool fatal = amount >= enemy.health;
    if (death.by_player)
        events.emplace_back(
            EnemyHit{blow.at(contact.distance), blow.direction, contact.head, fatal, enemy.kind});
    if (fatal) {
        death.blow = blow.direction;
        death.head = contact.head;
        burst(contact.id, death, events);
    } else {
        enemy.health -= amount;
        stagger(contact.id, blow.direction);
    }
}

void Horde::stagger(EnemyId id, glm::vec3 direction) {
    if (!enemies_[id].can_stagger()) return;
    enter(id, EnemyState::stagger);
    crowd_.knock(id, direction * tuning_.husk.stagger_knock);
}

glm::vec3 Horde::velocity_of(std::size_t row) const {
    const crowd::Agents& agents = crowd_.agents();
    const bool leaping = std::ranges::count(leaps_, agents.id[row], &Leap::id) > 0;
    if (leaping) return (agents.position(row) - agents.last_position(row)) / last_step_;
    return agents.heading(row) * agents.pace[row] - up * agents.fall[row];
}

void Horde::burst(EnemyId id, const Death& death, Events& events) {
    const Enemy& enemy = enemies_[id];
    const std::size_t row = crowd_.row_of(id);
    const Stance body = stance(row);
    const bool by_blade = is_the_blade(death.cause);
    const bool sliced = by_blade || death.cause == Cause::beam || death.cause == Cause::crescent;
    events.emplace_back(EnemyKilled{body.position, body.heading, velocity_of(row), death.blow, body.scale,
                                    body.frame, death.by_player, id, sliced, death.thrown, enemy.kind,
                                    death.cause, death.head});
    if (enemy.kind == EnemyKind::bomber && death.cause != Cause::burn_out) {
        const bool own_doing = !death.by_player && death.thrown == 0.0f;
        const float seconds = own_doing  ? 0.0f
                              : by_blade ? tuning_.bomber.cut_fuse_seconds
                                         : tuning_.bomber.fuse_seconds;
        light({middle_of(id), seconds, 0, death.by_player}, events);
    }
    remove(id);
    // A clean cut throws nobody out of the way of the rest of the swing, and a blast has its own shove.
    if (!sliced && death.thrown == 0.0f)
        shove(body.position, tuning_.husk.burst_radius, tuning_.husk.burst_knock);
}

void Horde::remove(EnemyId id) {
    Enemy& enemy = enemies_[id];
    if (enemy.lost_limbs != 0) --maimed_;
    --counts_[index_of(enemy.kind)];
    enemy.health = 0.0f;
    std::erase(strikers_, id);
    crowd_.remove(id);
}

bool Horde::withdraw(EnemyId id) {
    const Enemy& enemy = enemies_[id];
    if (enemy.state != EnemyState::chase || enemy.kind == EnemyKind::giant) return false;
    // Whoever keeps the mesh of a maimed one must hear of its end.
    if (enemy.lost_limbs != 0) {
        enter(id, EnemyState::die);
    } else {
        remove(id);
    }
    return true;
}

void Horde::throw_out(EnemyId id, Events& events) {
    constexpr float speed = 6.0f;  // m/s, which clears the edge
    const std::size_t row = crowd_.row_of(id);
    const glm::vec3 knock{crowd_.agents().knock_x[row], 0.0f, crowd_.agents().knock_z[row]};
    burst(id,
          {.cause = Cause::burn_out, .blow = normalize_or(knock, up), .by_player = false, .thrown = speed},
          events);
}

void Horde::shove(glm::vec3 centre, float radius, float speed) {
    crowd_.for_each_near(centre, radius, [&](std::size_t row) {
        const glm::vec3 offset = crowd_.agents().position(row) - centre;
        if (length_squared(offset) > square(radius)) return;
        crowd_.knock(crowd_.agents().id[row], normalize_or(horizontal(offset), glm::vec3(0.0f)) * speed);
    });
}

void Horde::plough(glm::vec3 from, glm::vec3 to, float reach, float speed) {
    const glm::vec3 right = normalize_or(glm::cross(to - from, up), glm::vec3(0.0f));
    crowd_.for_each_near(from, to, reach, [&](std::size_t row) {
        const EnemyId id = crowd_.agents().id[row];
        const glm::vec3 offset = crowd_.agents().position(row) - to;
        if (std::abs(offset.y) > tuning_.crowd.height || !enemies_[id].can_stagger()) return;
        enter(id, EnemyState::stagger);
        crowd_.knock(id, right * std::copysign(speed, glm::dot(offset, right)));
    });
}

int Horde::count_touching(glm::vec3 feet, float radius, float height) const {
    int count = 0;
    crowd_.for_each_near(feet, radius + tuning_.crowd.radius, [&](std::size_t row) {
        if (std::abs(crowd_.agents().y[row] - feet.y) < height) ++count;
    });
    return count;
}

}  // namespace swathe::game
