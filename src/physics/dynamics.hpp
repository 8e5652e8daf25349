#pragma once

#include <memory>

#include "physics/contacts.hpp"

namespace swathe::physics {

// Locked links make a ragdoll one rigid body, which is several times cheaper. It can change at any step.
enum class Links : std::uint8_t { free, locked };

// What the level did to a ragdoll in one step.
struct Touch {
    bool supported = false;
    std::optional<Contact> hardest;
};

// Moves ragdolls through a level with Bullet's bodies, joints and solver. Ragdolls do not meet each other,
// so one set of bodies serves them all in turn, and a step allocates nothing.
class Dynamics {
public:
    explicit Dynamics(float gravity);  // m/s^2
    ~Dynamics();

    // The world is as it will be at the end of the step.
    Touch step(Ragdoll& ragdoll, Links links, const World& world, float seconds);

private:
    class Solver;
    std::unique_ptr<Solver> solver_;
    float gravity_;
};

}  // namespace swathe::physics
