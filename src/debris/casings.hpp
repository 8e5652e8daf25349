#pragma once

#include <span>

#include "core/random.hpp"
#include "core/ring_pool.hpp"
#include "debris/remnant.hpp"
#include "game/events.hpp"

namespace swathe::level {
class Level;
}
namespace swathe::game {
class Player;
}

namespace swathe::debris {

struct Shock;

// Whoever holds the rifle, as a tick ends.
struct Shooter {
    Transform eye;
    glm::vec3 port{0.0f};           // where the ejection port appears, in the eye's space
    glm::vec3 moved{0.0f};          // m, in this tick
    glm::vec3 velocity{0.0f};       // m/s
    std::optional<Transform> hand;  // in VR the gun's, which `port` is in the space of
};
[[nodiscard]] Shooter shooter_of(const game::Player& player, glm::vec3 port);

// Its length lies along its own Z.
struct Casing {
    enum class Phase : std::uint8_t { carried, falling, bounced, resting, lost };

    Transform pose, last_pose;
    glm::vec3 velocity{0.0f};  // m/s; while it is carried, on top of the shooter's
    glm::vec3 spin{0.0f};      // rad/s about each axis
    glm::vec3 floor = up;      // the normal of the last that it met
    float age = 0.0f;          // s
    int touches = 0;           // of the level, since it was last thrown
    Phase phase = Phase::lost;
};

// The rifle's spent casings. They bounce by ray casts, and one at rest costs nothing until its floor moves.
class Casings {
public:
    static constexpr std::size_t capacity = 30;
    // A guess at the shooter's next velocity is wrong as soon as another key goes down. So for as long as a
    // casing is in view it makes every move that the shooter makes, and only then keeps the velocity reached.
    static constexpr float carried_seconds = 0.45f;

    explicit Casings(std::uint64_t seed);

    void step(std::span<const game::Event> events, const Shooter& shooter, const level::Level& level,
              float seconds);

    [[nodiscard]] std::span<const Casing> all() const { return pool_.items(); }
    // Those that met the floor for the first time in the last tick.
    [[nodiscard]] std::span<const Bounce> bounces() const { return bounces_; }

private:
    void eject(const Shooter& shooter, const level::Level& level);
    void scatter(const Shock& shock, const level::Level& level);
    void fly(Casing& casing, const Shooter& shooter, const level::Level& level, const Bounds& bounds,
             float seconds);
    void meet(Casing& casing, glm::vec3 point, glm::vec3 normal);
    void follow_blocks(Casing& casing, const level::Level& level);

    RingPool<Casing> pool_;
    std::vector<Bounce> bounces_;
    Random random_;
};

}  // namespace swathe::debris
