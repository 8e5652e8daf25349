#include "game/enemies/bolts.hpp"

#include "game/player.hpp"
#include "physics/world.hpp"

namespace swathe::game {

void Bolts::fire(glm::vec3 from, const Player& target, Events& events) {
    if (flying_.size() == capacity) return;
    const Capsule body = target.capsule();
    const glm::vec3 heart = glm::mix(body.a, body.b, 0.85f);
    const float flight = glm::distance(from, heart) / tuning_.bolt_speed;
    const glm::vec3 aim = heart + horizontal(target.motion().velocity) * (tuning_.lead * flight);
    flying_.push_back({from, from, normalize_or(aim - from, up) * tuning_.bolt_speed});
    events.emplace_back(BoltFired{from, flying_.back().velocity});
}

void Bolts::step(const physics::World& world, Player& player, const std::optional<Slash>& guard,
                 float seconds, Events& events) {
    using enum BoltEnded::Fate;
    Capsule target = player.capsule();
    target.radius += tuning_.bolt_radius;
    for (Bolt& bolt : flying_) {
        bolt.last_position = bolt.position;
        bolt.position += bolt.velocity * seconds;
        bolt.age += seconds;
    }
    std::erase_if(flying_, [&](const Bolt& bolt) {
        Ray way = ray_between(bolt.last_position, bolt.position);
        const std::optional<physics::RayHit> wall = world.cast(way);
        if (wall) way.length = wall->distance;
        const std::optional<float> touch = player.alive() ? intersect(way, target) : std::nullopt;
        // A blade may be held nearer to the chest than the capsule is wide.
        const glm::vec3 end = way.at(touch ? *touch + player.capsule().radius : way.length);
        if (const auto parry = guard ? guard->first_touch({way.origin, end, vr_.parry_reach}) : std::nullopt;
            parry && world.is_clear(way.origin, parry->point)) {
            events.emplace_back(BoltEnded{parry->point, bolt.velocity, BoltEnded::Fate::cut});
            return true;
        }
        if (!touch && !wall && bolt.age < tuning_.bolt_seconds) return false;
        const BoltEnded::Fate fate = touch ? met_the_player : wall ? met_a_wall : spent;
        events.emplace_back(BoltEnded{way.at(touch.value_or(way.length)), bolt.velocity, fate});
        if (touch) player.hurt(tuning_.damage, bolt.position - bolt.velocity, events);
        return true;
    });
}

// A bolt crosses the blade's reach faster than the blade crosses its arc, so the whole fan parries at once.
void Bolts::cut(const Sweep& sweep, Events& events) {
    std::erase_if(flying_, [&](const Bolt& bolt) {
        const std::optional<glm::vec3> point =
            sweep.crossing({bolt.last_position, bolt.position, tuning_.bolt_radius + tuning_.parry_margin});
        if (!point || !sweep.has_passed(*point, 0.5f * sweep.reach)) return false;
        events.emplace_back(BoltEnded{bolt.position, bolt.velocity, BoltEnded::Fate::cut});
        return true;
    });
}

void Bolts::hash(Hasher& hasher) const {
    for (const Bolt& bolt : flying_) hasher.add(bolt.position, bolt.velocity);
}

}  // namespace swathe::game
