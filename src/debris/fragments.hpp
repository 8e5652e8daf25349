#pragma once

#include <span>

#include "core/random.hpp"
#include "core/ring_pool.hpp"
#include "core/transform.hpp"
#include "game/enemies/species.hpp"

namespace swathe::level {
class Level;
}
namespace swathe::physics {
class World;
}

namespace swathe::debris {

struct Shock;

// One of a character's pre-cut fragments, on its way to the floor.
struct Piece {
    Transform pose, last_pose;
    glm::vec3 velocity{0.0f};  // m/s
    glm::vec3 spin{0.0f};      // rad/s about each axis
    float scale = 1.0f;
    float age = 0.0f, life = 0.0f;  // s
    float radius = 0.0f;            // m, as in mesh::Fragment
    float clear = 0.0f;             // s of its arc that are known to meet nothing
    game::EnemyKind kind = game::EnemyKind::husk;
    std::uint8_t fragment = 0;
    bool resting = false;

    // It crumbles as it flies, so that a massacre does not hide the living, and dwindles away at the end.
    [[nodiscard]] float size() const {
        return scale * (0.62f + 0.38f * saturate(1.0f - 5.0f * age)) * saturate(2.0f * (life - age));
    }
    [[nodiscard]] bool gone() const { return age >= life; }
};

// How a body flies apart.
struct Burst {
    glm::vec3 core{0.0f};      // everything is thrown away from here
    float floor = 0.0f;        // m; nothing starts below it
    glm::vec3 velocity{0.0f};  // m/s, of the body
    glm::vec3 blow{0.0f};
    float force = 1.0f;  // 0 lets it crumble where it is
    float scale = 1.0f;
    float share = 1.0f;  // of its fragments; the rest are lost in the sparks
};

// The cheapest tier of death: rigid, instanced pieces that bounce by ray casts.
class Fragments {
public:
    static constexpr std::size_t capacity = 3072;

    Fragments(const game::Roster& roster, std::uint64_t seed);

    // `joint` is the pose of the fragment's joint, in the form of Remnant::pose.
    void add(game::EnemyKind kind, std::size_t fragment, const Transform& joint, const Burst& burst);
    void scatter(const Shock& shock, const physics::World& world);
    // Moves one of that many even shares of them. Each share may have a thread of its own.
    void step(const level::Level& level, float seconds, std::size_t share, std::size_t shares);
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_.items(); }

private:
    game::Roster roster_;
    RingPool<Piece> pieces_;
    Random random_;
};

}  // namespace swathe::debris
