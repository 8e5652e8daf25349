#pragma once

#include "core/hash.hpp"
#include "core/transform.hpp"
#include "game/events.hpp"

namespace swathe::physics {
class World;
}

namespace swathe::game {

class Horde;

// All that a weapon can reach.
struct Battlefield {
    const physics::World& world;
    Horde& horde;
    Events& events;
};

struct Ammunition {
    int loaded = 0, capacity = 0;
};

// A weapon owns its ammunition and its hit tests, and knows nothing of whoever holds it.
// The triggers only record what is wanted; step() does it.
class Weapon {
public:
    virtual ~Weapon() = default;

    virtual void start_fire() = 0;
    virtual void stop_fire() = 0;
    virtual void start_alt_fire() {}
    virtual void stop_alt_fire() {}
    virtual void reload() = 0;
    virtual void step(const Transform& aim, const Battlefield& battlefield, float seconds) = 0;

    [[nodiscard]] virtual Ammunition ammunition() const = 0;
    virtual void hash(Hasher& hasher) const = 0;
};

}  // namespace swathe::game
