#include "game/player.hpp"

#include "core/time.hpp"

namespace swathe::game {

Player::Player(const Tuning& tuning, const movement::TriangleSource& world, glm::vec3 start,
               bool invulnerable)
    : tuning_(tuning),
      motion_{.position = start},
      health_(tuning.player.health),
      invulnerable_(invulnerable) {
    // Someone placed on the floor is standing on it from the first tick, and does not land.
    movement::MoveState falling = motion_;
    falling.velocity = -up * (0.05f / tick_seconds);
    const movement::MoveState landed =
        movement::step_movement(falling, {}, tuning.movement, world, tick_seconds).state;
    if (landed.mode == movement::Mode::ground)
        motion_ = {.mode = landed.mode, .position = landed.position, .footing = landed.footing};
    last_position_ = motion_.position;
}

glm::vec3 Player::wish_of(const Command& command) {
    const glm::vec3 forward = look_direction(command.yaw);
    const glm::vec3 wish = forward * command.move.y + glm::cross(forward, up) * command.move.x;
    return wish / std::max(glm::length(wish), 1.0f);
}

void Player::step(const Command& command, Controls pressed, int in_the_way,
                  const movement::TriangleSource& world, float seconds, Events& events) {
    const PlayerTuning& tuning = tuning_.player;
    yaw_ = wrap_degrees(command.yaw);
    pitch_ = std::clamp(command.pitch, -tuning.pitch_limit, tuning.pitch_limit);
    tracking_ = command.tracking;

    const float wading =
        std::max(1.0f / (1.0f + tuning.wading_drag * static_cast<float>(in_the_way)), tuning.slowest_wade);
    const movement::MoveCommand move{wish_of(command) * wading, command.held.has(Control::sprint),
                                     pressed.has(Control::jump)};
    const movement::MoveStep step = movement::step_movement(motion_, move, tuning_.movement, world, seconds);
    last_position_ = motion_.position;
    motion_ = step.state;

    if (step.events.jumped || step.events.air_jumped)
        events.emplace_back(Jumped{position(), step.events.air_jumped});
    if (step.events.landing_speed) events.emplace_back(Landed{position(), *step.events.landing_speed});
    if (step.events.footstep) {
        left_foot_ = !left_foot_;
        events.emplace_back(Footstep{position(), left_foot_});
    }
}

void Player::hurt(float damage, glm::vec3 from, Events& events) {
    if (invulnerable_ || !alive()) return;
    health_ = std::max(health_ - damage, 0.0f);
    events.emplace_back(PlayerHurt{from, damage, health_});
    if (!alive()) events.emplace_back(PlayerDied{});
}

void Player::heal(float amount, Events& events) {
    if (!alive() || health_ == tuning_.player.health) return;
    health_ = std::min(health_ + amount, tuning_.player.health);
    events.emplace_back(PlayerHealed{health_});
}

Capsule Player::capsule() const {
    const float radius = tuning_.movement.radius;
    return {position() + up * radius, position() + up * (tuning_.movement.height - radius), radius};
}

Transform Player::eye() const {
    if (tracking_) return Transform{position(), look_rotation(yaw_)} * tracking_->head;
    return {position() + up * tuning_.player.eye_height, look_rotation(yaw_, pitch_)};
}

Transform Player::aim() const {
    return tracking_ ? Transform{position(), look_rotation(yaw_)} * tracking_->hands[0] : eye();
}

void Player::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(motion_.mode), motion_.position, motion_.velocity, motion_.air_jumps_used);
    hasher.add(motion_.coyote_left, motion_.jump_buffer, motion_.stride, yaw_, pitch_, health_);
}

}  // namespace swathe::game
