#pragma once

#include "core/random.hpp"
#include "core/ring_pool.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"

namespace swathe::game {

struct Pickup {
    glm::vec3 position{0.0f}, last_position{0.0f};
    float age = 0.0f, life = 0.0f;  // s
    float speed = 0.0f;             // m/s toward the player; 0 while it waits
    Supply supply = Supply::ammunition;

    [[nodiscard]] bool gone() const { return age >= life; }
};

// What the dead leave behind. With the pool full, a new one takes the place of the oldest.
class Pickups {
public:
    static constexpr std::size_t capacity = 64;

    struct Collector {
        glm::vec3 position;
        bool needs_ammunition, needs_health;
        bool from_anywhere;  // as when the floor is about to move
    };

    Pickups(const PickupTuning& tuning, std::uint64_t seed)
        : tuning_(tuning), pool_(capacity), random_(seed, "pickups") {}

    // Reads the tick's kills from `events`, and adds what was dropped and taken.
    void step(const Collector& collector, float seconds, Events& events);
    [[nodiscard]] std::span<const Pickup> all() const { return pool_.items(); }
    void hash(Hasher& hasher) const;

private:
    void drop(Events& events);

    const PickupTuning& tuning_;
    RingPool<Pickup> pool_;
    Random random_;
};

}  // namespace swathe::game
