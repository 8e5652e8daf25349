// How the player moves when they wear a headset.

#include <utility>

#include "game/player.hpp"
#include "game/vr/head.hpp"
#include "movement/body.hpp"

namespace swathe::game {
namespace {

// On a wall, a stick that points the way of the run keeps it going, wherever the head has turned.
glm::vec3 facing_on(const movement::MoveState& body, const movement::MoveCommand& move) {
    constexpr float roughly = 0.5f;  // cosine
    if (body.mode != movement::Mode::wall_run && body.mode != movement::Mode::wall_run_up) return move.facing;
    const glm::vec3 way = normalize_or(
        horizontal(body.mode == movement::Mode::wall_run ? body.velocity : -body.wall.normal), move.facing);
    return glm::dot(move.wish, way) > roughly * glm::length(move.wish) ? way : move.facing;
}

}  // namespace

void Player::track(const Command& command) {
    // With no poses, a command that repeats the player's own look asks for no turn.
    const float room_yaw = !command.tracking && command.yaw == yaw_ ? room_.yaw() : wrap_degrees(command.yaw);
    last_tracking_ = std::exchange(*tracking_, command.tracking.value_or(*tracking_));
    const Transform& head = tracking_->head;
    if (room_.track(head.position, room_yaw, tracking_->resumed) || tracking_->resumed)
        last_tracking_ = *tracking_;
    yaw_ = wrap_degrees(room_yaw + heading_of(head));
    pitch_ = std::clamp(pitch_of(head.forward()), -tuning_.player.pitch_limit, tuning_.player.pitch_limit);
}

movement::MoveStep Player::step_in_the_room(movement::MoveCommand move, const movement::TriangleSource& world,
                                            float seconds, Events& events) {
    move.facing = facing_on(motion_, move);
    constexpr float wavering = 0.1f;  // m
    move.duck = ducking_ = tracking_->head.position.y < tuning_.vr.duck_height + (ducking_ ? wavering : 0.0f);
    if (!alive()) move.crouch = motion_.crouch_held;  // or death would raise the view
    grips_.reach({*tracking_, last_tracking_, room(), motion_, world}, move, events);
    movement::MoveStep step = movement::step_movement(motion_, move, tuning_.movement, world, seconds);
    grips_.follow(motion_, step.state, events);
    room_.follow(motion_, step.state, move, world, seconds);
    return step;
}

// A frame's head may be anywhere between two ticks, so it need only be in sight of the body at one of them.
float Player::blindness(const movement::TriangleSource& world, glm::vec3 head) const {
    const movement::Body body(tuning_.movement, world, motion_.crouched);
    const auto from = [&](glm::vec3 feet) {
        return darkness(world, body.capsule(feet), head, tuning_.vr.fade_depth);
    };
    const float now = from(position());
    return now > 0.0f ? std::min(now, from(last_position_)) : 0.0f;
}

}  // namespace swathe::game
