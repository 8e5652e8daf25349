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

// All that a weapon knows of whoever holds it.
struct Wielder {
    Transform aim;
    glm::vec3 velocity{0.0f};  // m/s
    glm::vec2 turn{0.0f};      // degrees a second that the view moves right and up
    bool dashing = false;
    std::optional<float> blade_angle;
    // m from the aim to the muzzle, where a beam begins to meet enemies. In a pack there is always a claw
    // beside the eye, and it is not in the way.
    float barrel = 0.7f;
};

struct Ammunition {
    int loaded = 0, capacity = 0;
};

// A weapon owns its ammunition and its hit tests.
// The triggers only record what is wanted; step() does it.
class Weapon {
public:
    virtual ~Weapon() = default;

    virtual void start_fire() = 0;
    virtual void stop_fire() = 0;
    virtual void start_alt_fire() {}
    virtual void stop_alt_fire() {}
    virtual void reload() {}
    // Breaks off whatever it is doing, and lets go of the triggers.
    virtual void put_away(Events& events) = 0;
    // In place of step(), while it is put away or being drawn.
    virtual void idle(float /*seconds*/) {}
    // Adds a share of its capacity.
    virtual void restock(float /*share*/) {}
    // `seconds` are the player's own, which slow motion leaves alone.
    virtual void step(const Wielder& wielder, const Battlefield& battlefield, float seconds) = 0;

    [[nodiscard]] virtual Ammunition ammunition() const = 0;
    virtual void hash(Hasher& hasher) const = 0;
};

}  // namespace swathe::game
