#pragma once

#include "core/hash.hpp"
#include "game/command.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"
#include "movement/movement.hpp"

namespace swathe::game {

class Player {
public:
    Player(const Tuning& tuning, const movement::TriangleSource& world, glm::vec3 start, bool invulnerable);

    // The way that the command asks to go, of length 1 at most.
    [[nodiscard]] static glm::vec3 wish_of(const Command& command);

    // `pressed` went down this tick. `in_the_way` counts the enemies being waded through.
    void step(const Command& command, Controls pressed, int in_the_way, const movement::TriangleSource& world,
              float seconds, Events& events);
    void hurt(float damage, glm::vec3 from, Events& events);
    void heal(float amount, Events& events);

    [[nodiscard]] const movement::MoveState& motion() const { return motion_; }
    [[nodiscard]] glm::vec3 position() const { return motion_.position; }
    [[nodiscard]] glm::vec3 last_position() const { return last_position_; }
    [[nodiscard]] float yaw() const { return yaw_; }
    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] float health() const { return health_; }
    [[nodiscard]] bool alive() const { return health_ > 0.0f; }
    [[nodiscard]] Capsule capsule() const;
    [[nodiscard]] Transform eye() const;
    [[nodiscard]] Transform aim() const;
    void hash(Hasher& hasher) const;

private:
    const Tuning& tuning_;
    movement::MoveState motion_;
    glm::vec3 last_position_{0.0f};
    float yaw_ = 0.0f, pitch_ = 0.0f;
    std::optional<Tracking> tracking_;
    float health_;
    bool invulnerable_;
    bool left_foot_ = false;
};

}  // namespace swathe::game
