// How enemies are found, hurt and killed.

#include "game/enemies/horde.hpp"
#include "physics/world.hpp"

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
    if (first) first->head = head;
    return first;
}

}  // namespace

// The ray is taken a stretch at a time, so that a bullet stopped by the front rank never searches the rest.
void Horde::trace(const Ray& ray, float radius, std::size_t most, std::vector<EnemyContact>& contacts) const {
    constexpr float stretch = 6.0f;  // m
    const crowd::Agents& agents = crowd_.agents();
    const float reach = species_.reach * (1.0f + tuning_.husk.size_variation) + radius;
    contacts.clear();
    for (int stretches = 0; contacts.size() < most && static_cast<float>(stretches) * stretch < ray.length;
         ++stretches) {
        const float begin = static_cast<float>(stretches) * stretch;
        const glm::vec3 from = ray.at(begin);
        const glm::vec3 to = ray.at(std::min(begin + stretch, ray.length));
        crowd_.for_each_near(from, to, reach, [&](std::size_t row) {
            const glm::vec3 middle = agents.position(row) + species_.middle();
            if (length_squared(closest_on_segment(middle, from, to) - middle) > square(reach)) return;
            const auto contact =
                touch_bones(species_, agents.id[row], enemies_[agents.id[row]], stance(row), ray, radius);
            if (contact && contact->distance >= begin && contact->distance < begin + stretch)
                contacts.push_back(*contact);
        });
    }
    std::ranges::sort(contacts, nearer);
    contacts.resize(std::min(contacts.size(), most));
}

void Horde::damage(const EnemyContact& contact, const Ray& blow, float amount, Events& events) {
    const bool fatal = amount >= enemies_[contact.id].health;
    events.emplace_back(EnemyHit{blow.at(contact.distance), blow.direction, contact.head, fatal});
    if (fatal) {
        burst(contact.id, blow.direction, Killer::gun, events);
    } else {
        enemies_[contact.id].health -= amount;
        stagger(contact.id, blow.direction);
    }
}

void Horde::stagger(EnemyId id, glm::vec3 direction) {
    const EnemyState state = enemies_[id].state;
    if (state == EnemyState::spawn || state == EnemyState::die || state == EnemyState::stagger) return;
    enter(id, EnemyState::stagger);
    crowd_.knock(id, direction * tuning_.husk.stagger_knock);
}

glm::vec3 Horde::velocity_of(std::size_t row) const {
    return crowd_.agents().heading(row) * crowd_.agents().pace[row] - up * crowd_.agents().fall[row];
}

void Horde::burst(EnemyId id, glm::vec3 blow, Killer killer, Events& events, float thrown) {
    const std::size_t row = crowd_.row_of(id);
    const Stance body = stance(row);
    events.emplace_back(EnemyKilled{body.position, body.heading, velocity_of(row), blow, body.scale,
                                    body.frame, killer != Killer::time, id, killer == Killer::cut, thrown});
    if (enemies_[id].lost_limbs != 0) --maimed_;
    enemies_[id].health = 0.0f;
    std::erase(strikers_, id);
    crowd_.remove(id);
    // A clean cut throws nobody out of the way of the rest of the swing.
    if (killer != Killer::cut) shove(body.position, tuning_.husk.burst_radius, tuning_.husk.burst_knock);
}

void Horde::shove(glm::vec3 centre, float radius, float speed) {
    crowd_.for_each_near(centre, radius, [&](std::size_t row) {
        const glm::vec3 offset = crowd_.agents().position(row) - centre;
        if (length_squared(offset) > square(radius)) return;
        crowd_.knock(crowd_.agents().id[row], normalize_or(horizontal(offset), glm::vec3(0.0f)) * speed);
    });
}

void Horde::blast(const Blast& blast, const physics::World& world, Events& events) {
    victims_.clear();
    crowd_.for_each_near(blast.centre, blast.radius, [&](std::size_t row) {
        const glm::vec3 middle = crowd_.agents().position(row) + species_.middle();
        if (length_squared(middle - blast.centre) <= square(blast.radius) &&
            world.is_clear(blast.centre, middle))
            victims_.push_back(crowd_.agents().id[row]);
    });
    std::ranges::sort(victims_);
    for (const EnemyId id : victims_) {
        const Ray blow =
            ray_between(blast.centre, crowd_.agents().position(crowd_.row_of(id)) + species_.middle());
        if (blast.damage < enemies_[id].health) {
            damage({id, blow.length, false}, blow, blast.damage, events);
        } else {
            events.emplace_back(EnemyHit{blow.at(blow.length), blow.direction, false, true});
            burst(id, blow.direction, Killer::gun, events,
                  blast.speed * (1.0f - 0.5f * blow.length / blast.radius));
        }
    }
    shove(blast.centre - species_.middle(), 1.5f * blast.radius, 2.0f * tuning_.husk.stagger_knock);
}

void Horde::plough(glm::vec3 from, glm::vec3 to, float reach, float speed) {
    const glm::vec3 right = normalize_or(glm::cross(to - from, up), glm::vec3(0.0f));
    crowd_.for_each_near(from, to, reach, [&](std::size_t row) {
        const EnemyId id = crowd_.agents().id[row];
        const glm::vec3 offset = crowd_.agents().position(row) - to;
        const EnemyState state = enemies_[id].state;
        if (std::abs(offset.y) > tuning_.crowd.height || state == EnemyState::stagger ||
            state == EnemyState::spawn || state == EnemyState::die)
            return;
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
