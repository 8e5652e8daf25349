#include "game/pickups.hpp"

namespace swathe::game {

// The blade pays for its kills at once, so only other deaths drop anything.
void Pickups::drop(Events& events) {
    constexpr float hover = 0.7f;  // m

    for (std::size_t index = 0, count = events.size(); index < count; ++index) {
        const auto* killed = std::get_if<EnemyKilled>(&events[index]);
        if (killed == nullptr || !killed->by_player || is_the_blade(killed->cause)) continue;
        const float roll = random_.unit();
        if (roll >= tuning_.ammunition_chance + tuning_.health_chance) continue;
        const Supply supply = roll < tuning_.ammunition_chance ? Supply::ammunition : Supply::health;
        const glm::vec3 position = killed->position + up * hover;
        pool_.add(
            {.position = position, .last_position = position, .life = tuning_.seconds, .supply = supply});
        events.emplace_back(PickupDropped{position, supply});
    }
}

void Pickups::step(const Collector& collector, float seconds, Events& events) {
    constexpr float showing = 0.3f;   // s for which a new one stays put, to be seen
    constexpr float touching = 0.5f;  // m
    drop(events);
    // One of a kind comes at a time, so that several are not spent on one small need.
    const auto on_its_way = [this](Supply supply) {
        return std::ranges::any_of(all(), [supply](const Pickup& one) {
            return !one.gone() && one.speed > 0.0f && one.supply == supply;
        });
    };
    for (Pickup& pickup : pool_.items()) {
        if (pickup.gone()) continue;
        pickup.last_position = pickup.position;
        pickup.age += seconds;
        const bool needed =
            pickup.supply == Supply::health ? collector.needs_health : collector.needs_ammunition;
        const bool near = needed && glm::distance(pickup.position, collector.position) <= tuning_.reach &&
                          !on_its_way(pickup.supply);
        if (pickup.speed == 0.0f && (pickup.age < showing || !(near || collector.from_anywhere))) continue;
        // Once it flies it cannot fade or be outrun.
        pickup.life += seconds;
        pickup.speed += tuning_.acceleration * seconds;
        pickup.position = move_toward(pickup.position, collector.position, pickup.speed * seconds);
        if (glm::distance(pickup.position, collector.position) > touching) continue;
        pickup.life = 0.0f;
        events.emplace_back(PickupTaken{pickup.supply});
    }
}

void Pickups::hash(Hasher& hasher) const {
    for (const Pickup& pickup : all())
        hasher.add(pickup.position, pickup.life - pickup.age, static_cast<int>(pickup.supply));
}

}  // namespace swathe::game
