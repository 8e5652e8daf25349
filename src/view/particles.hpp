#pragma once

#include <cstdint>
#include <vector>

#include "core/math.hpp"

// These two structs must match data/shaders/common/particle.glsl and data/shaders/particle_life.glsl.
namespace swathe::view {

inline constexpr float no_floor = -1e9f;

// How one particle is born. All the rest of its life follows from this.
struct Particle {
    // A line tapers to both ends and narrows to nothing. A scar joins up with the next, and cools. A cinder
    // is a flickering speck. Smoke and dust cover what is behind them, fire burns out into smoke, and all the
    // others add light. NOLINTNEXTLINE(performance-enum-size)
    enum class Shape : std::uint32_t { streak, glow, smoke, ring, flash, line, scar, cinder, dust, fire };
    // What is held has the eye's axes and the muzzle for its origin, wherever they are in each frame.
    // NOLINTNEXTLINE(performance-enum-size)
    enum class Space : std::uint32_t { world, held };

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
    float floor = no_floor;   // m; what falls bounces at this height, and smoke thins out toward it
    float turbulence = 0.0f;  // m/s of the eddies that carry it
    Space space = Space::world;
    float quirk = 0.0f;  // from 0 to 1; the GPU gives each its own
};

// A request for any number of particles like one, which the GPU makes.
struct Burst {
    // NOLINTNEXTLINE(performance-enum-size)
    enum class Pattern : std::uint32_t {
        ball,    // every way
        dome,    // every way on the side of `axis`
        hoop,    // outward, square to `axis`
        fan,     // square to `axis`, and mostly along the particle's velocity
        inward,  // from a sphere, to reach its centre as they die
    };

    Particle like;
    float count = 1.0f;  // on every preset; a fraction is the chance of one more
    float extra = 0.0f;  // more on the high preset, of which the others get a share
    Pattern pattern = Pattern::ball;
    float variety = 0.0f;  // the most by which each one's speed, life, size and brightness fall short: 0 to 1
    glm::vec3 axis = up;
    float radius = 0.0f;     // m from the position within which they are born
    glm::vec3 accent{0.0f};  // a colour that is added to a few
    float scatter = 0.0f;    // m/s at most, added along the pattern
    glm::vec3 sweep{0.0f};   // m that the position moves,
    float seconds = 0.0f;    // in the time over which they are born
};

// The latest bursts, numbered from the first ever. Reading takes nothing out, so a reader keeps its own
// place.
class BurstQueue {
public:
    static constexpr std::size_t capacity = 8192;

    void add(const Burst& burst) { ring_[end_++ % capacity] = burst; }
    [[nodiscard]] std::uint64_t oldest() const { return end_ > capacity ? end_ - capacity : 0; }
    [[nodiscard]] std::uint64_t next() const { return end_; }
    [[nodiscard]] const Burst& operator[](std::uint64_t number) const { return ring_[number % capacity]; }

private:
    std::vector<Burst> ring_{capacity};
    std::uint64_t end_ = 0;
};

}  // namespace swathe::view
