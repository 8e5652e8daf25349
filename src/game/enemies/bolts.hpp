#pragma once

#include <span>

#include "core/hash.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"
#include "game/weapons/slash.hpp"

namespace swathe::physics {
class World;
}

namespace swathe::game {

class Player;

struct Bolt {
    glm::vec3 position, last_position;
    glm::vec3 velocity;  // m/s
    float age = 0.0f;    // s
};

// What casters throw: a pool of slow, straight shots that can be stepped round or cut.
class Bolts {
public:
    static constexpr std::size_t capacity = 128;

    explicit Bolts(const Tuning& tuning) : tuning_(tuning.caster), vr_(tuning.vr) {
        flying_.reserve(capacity);
    }

    // Does nothing if the pool is full.
    void fire(glm::vec3 from, const Player& target, Events& events);
    // `guard` is a blade in a tracked hand.
    void step(const physics::World& world, Player& player, const std::optional<Slash>& guard, float seconds,
              Events& events);
    void cut(const Sweep& sweep, Events& events);

    [[nodiscard]] std::span<const Bolt> all() const { return flying_; }
    void hash(Hasher& hasher) const;

private:
    const CasterTuning& tuning_;
    const VrTuning& vr_;
    std::vector<Bolt> flying_;
};

}  // namespace swathe::game
