#pragma once

#include "core/random.hpp"
#include "core/ring_pool.hpp"
#include "game/events.hpp"

namespace swathe::physics {
class World;
}

namespace swathe::view {

// Set once, at birth: the vertex shader works out the rest from its age.
struct Particle {
    // A line tapers to both ends and narrows to nothing. A scar joins up with the next, and cools.
    // NOLINTNEXTLINE(performance-enum-size)
    enum class Shape : std::uint32_t { streak, glow, smoke, ring, flash, line, scar };

    glm::vec3 position{0.0f};
    float born = 0.0f;         // s
    glm::vec3 velocity{0.0f};  // m/s; a ring's normal; m to the other end of a line or a scar
    float life = 0.0f;         // s
    glm::vec3 colour{1.0f};
    float size = 0.0f;     // m, the radius
    float gravity = 0.0f;  // m/s^2
    float drag = 0.0f;     // 1/s
    float trail = 0.0f;    // s of its path that a streak covers
    Shape shape = Shape::streak;
};

struct Flare {
    glm::vec3 position{0.0f};
    float born = 0.0f, life = 0.0f;  // s
    glm::vec3 colour{0.0f};          // at one metre
};

// The sparks, tracers, smoke and flashes of light that events leave behind.
class Effects {
public:
    static constexpr std::size_t most_particles = 8192;
    static constexpr std::size_t most_flares = 3;

    // `now` is when the tick began, and `muzzle` is where the barrel's end appears to be. `fallen` has the
    // ids of the dead who did not burst.
    void show(std::span<const game::Event> events, glm::vec3 muzzle, float now,
              std::span<const std::uint32_t> fallen = {});

    // Streaks of air for a fast player to pass, and sparks under a slide. Call after show().
    void show_speed(glm::vec3 feet, glm::vec3 velocity, bool sliding);
    // Keeps a shaft of light standing at a place, if it is called twice a second.
    void show_beacon(glm::vec3 position);
    // A fan of sparks from a cut whose faces have that radius. show() does this for the living.
    void show_cut(const Plane& plane, glm::vec3 blow, float radius);
    // Molten metal leaving a cut face, whose warmth is from 0 to 1.
    void show_drip(glm::vec3 position, glm::vec3 velocity, float warmth);
    // The glowing line and the sparks that the blade leaves where it meets a wall or a floor.
    void show_scoring(const game::Sweep& sweep, const physics::World& world);
    // A dead body striking the level.
    void show_impact(glm::vec3 position, glm::vec3 normal, float speed);

    [[nodiscard]] std::span<const Particle> particles() const { return particles_.items(); }
    [[nodiscard]] std::span<const Flare> flares() const { return flares_.items(); }

private:
    void show(const game::Shot& shot);
    void show(const game::SurfaceHit& hit);
    void show(const game::EnemyHit& hit);
    void show(const game::BladeSwung&) { cuts_ = 0; }
    void show(const game::EnemySliced& sliced);
    void show(const game::EnemyKilled& killed);
    void show_collapse(const game::EnemyKilled& killed);
    void show(const game::EnemySpawned& spawned);
    void show(const game::Jumped& jumped);
    void show(const game::Landed& landed);
    void show(const game::Slammed& slam);
    void show(const game::Launched& launched);

    template <class Unseen>
    void show(const Unseen&) {}

    void add(Particle particle);
    void spray(int count, glm::vec3 position, glm::vec3 velocity, float scatter, glm::vec3 colour);
    void puff(glm::vec3 position, glm::vec3 velocity, float size);

    RingPool<Particle> particles_{most_particles};
    RingPool<Flare> flares_{most_flares};
    Random random_{0, "effects"};
    glm::vec3 muzzle_{0.0f};
    float now_ = 0.0f;
    int cuts_ = 0;  // in this swing
    std::uint16_t scoring_swing_ = 0;
    glm::vec3 edge_{0.0f};         // the way that the blade last pointed
    std::optional<Plane> scored_;  // and the surface that it met there
};

}  // namespace swathe::view
