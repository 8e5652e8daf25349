#pragma once

#include "core/random.hpp"
#include "core/ring_pool.hpp"
#include "core/transform.hpp"
#include "game/events.hpp"

namespace swathe::level {
class Level;
}

namespace swathe::debris {

// One of a character's pre-cut fragments, on its way to the floor.
struct Piece {
    Transform pose, last_pose;
    glm::vec3 velocity{0.0f};  // m/s
    glm::vec3 spin{0.0f};      // rad/s about each axis
    float scale = 1.0f;
    float age = 0.0f, life = 0.0f;  // s
    std::uint8_t fragment = 0;
    bool resting = false;

    // It crumbles as it flies, so that a massacre does not hide the living, and dwindles away at the end.
    [[nodiscard]] float size() const {
        return scale * (0.62f + 0.38f * saturate(1.0f - 5.0f * age)) * saturate(2.0f * (life - age));
    }
    [[nodiscard]] bool gone() const { return age >= life; }
};

// What is left of the dead. It follows the game and never affects it.
class Debris {
public:
    static constexpr std::size_t capacity = 3072;

    explicit Debris(std::uint64_t seed) : pieces_(capacity), random_(seed, "debris") {}

    void step(std::span<const game::Event> events, const level::Level& level, float seconds);
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_.items(); }

private:
    void burst(const game::EnemyKilled& killed);

    RingPool<Piece> pieces_;
    Random random_;
};

}  // namespace swathe::debris
