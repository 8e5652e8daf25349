#include "game/player.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/vr/head.hpp"
#include "movement/body.hpp"

namespace swathe::game {
namespace {

glm::vec3 wish_facing(float yaw, glm::vec2 move) {
    const glm::vec3 forward = look_direction(yaw);
    const glm::vec3 wish = forward * move.y + glm::cross(forward, up) * move.x;
    return wish / std::max(glm::length(wish), 1.0f);
}

}  // namespace

Player::Player(const Tuning& tuning, const movement::TriangleSource& world, glm::vec3 start,
               bool invulnerable, bool vr)
    : tuning_(tuning), health_(tuning.player.health), invulnerable_(invulnerable) {
    stand_at(start, world);
    if (vr) tracking_.emplace();
}

// Someone placed on the floor is standing on it from the first tick, and does not land.
void Player::stand_at(glm::vec3 position, const movement::TriangleSource& world) {
    const movement::MoveState falling{.position = position, .velocity = -up * (0.05f / tick_seconds)};
    const movement::MoveState landed =
        movement::step_movement(falling, {}, tuning_.movement, world, tick_seconds).state;
    motion_ = {.position = position};
    if (landed.mode == movement::Mode::ground)
        motion_ = {.mode = landed.mode, .position = landed.position, .footing = landed.footing};
    last_position_ = motion_.position;
    room_.put_head_over(motion_.position);
}

void Player::respawn(glm::vec3 position, const movement::TriangleSource& world, Events& events) {
    const movement::MoveState before = motion_;
    grips_.let_go(events);
    stand_at(position, world);
    report(before, {}, events);
    events.emplace_back(Respawned{motion_.position});
}

glm::vec3 Player::wish_of(const Command& command) {
    return wish_facing(command.tracking ? command.yaw + heading_of(command.tracking->head) : command.yaw,
                       command.move);
}

std::optional<float> Player::step(const Command& command, Controls pressed, Contacts contacts,
                                  const movement::TriangleSource& world, float seconds, Events& events) {
    const PlayerTuning& tuning = tuning_.player;
    if (tracking_) {
        track(command);
    } else {
        yaw_ = wrap_degrees(command.yaw);
        pitch_ = std::clamp(command.pitch, -tuning.pitch_limit, tuning.pitch_limit);
    }
    grace_ = std::max(grace_ - seconds, 0.0f);

    const float wading = std::max(
        1.0f / (1.0f + tuning.wading_drag * static_cast<float>(contacts.in_the_way)), tuning.slowest_wade);
    const movement::MoveCommand move{
        .wish = wish_facing(tracking_ ? yaw_ : command.yaw, command.move) * wading,
        .sprint = command.held.has(Control::sprint),
        .jump = pressed.has(Control::jump),
        .dash = pressed.has(Control::dash),
        .crouch = command.held.has(Control::crouch),
        .facing = look_direction(yaw_),
        .springboard = contacts.head_underfoot,
        .carried = contacts.carried};
    const movement::MoveStep step =
        tracking_ ? step_in_the_room(move, world, seconds, events)
                  : movement::step_movement(motion_, move, tuning_.movement, world, seconds);
    const movement::MoveState before = std::exchange(motion_, step.state);
    last_position_ = before.position;
    last_crouch_ = std::exchange(
        crouch_, saturate(crouch_ + (motion_.crouched ? seconds : -seconds) / tuning.crouch_seconds));
    if (motion_.crouched && !tracking_) duck_in_time(world, seconds);
    report(before, step.events, events);

    if (!step.events.slam_fall) return std::nullopt;
    const float radius =
        std::min(tuning.slam_radius + tuning.slam_growth * *step.events.slam_fall, tuning.widest_slam);
    events.emplace_back(Slammed{position(), radius});
    return radius;
}

// The capsule shrinks at once and the eye does not, so a late crouch must hurry it under what is coming.
void Player::duck_in_time(const movement::TriangleSource& world, float seconds) {
    constexpr float brow = 0.1f;  // m above the eye
    const movement::Body body(tuning_.movement, world, true);
    const auto eye_would_hit = [&] {
        const glm::vec3 top = position() + up * (eye_height() + brow);
        const glm::vec3 coming = horizontal(motion_.velocity) * (2.0f * seconds);
        const glm::vec3 neck = body.capsule(position()).b;
        return body.probe(ray_between(neck, top)) || (!body.probe(ray_between(neck, neck + coming)) &&
                                                      body.probe(ray_between(neck + coming, top + coming)));
    };
    while (crouch_ < 1.0f && eye_would_hit()) crouch_ = std::min(crouch_ + 0.1f, 1.0f);
}

void Player::report(const movement::MoveState& before, const movement::MoveEvents& happened, Events& events) {
    const bool dashed_again =
        motion_.mode == movement::Mode::dash && motion_.seconds_in_mode < before.seconds_in_mode;
    if (motion_.mode != before.mode || dashed_again) {
        events.emplace_back(MoveChanged{position(), before.mode, motion_.mode});
        dash_refunded_ = false;
    }
    if (motion_.dash.spent != before.dash.spent || motion_.dash.recharge > before.dash.recharge) {
        events.emplace_back(DashChargesChanged{dash_charges(), motion_.dash.recharge <= before.dash.recharge,
                                               motion_.dash.recharge});
    }
    if (happened.jumped) events.emplace_back(Jumped{position(), happened.air_jumped, happened.wall_jumped});
    if (happened.launched) events.emplace_back(Launched{position()});
    if (happened.landing_speed) events.emplace_back(Landed{position(), *happened.landing_speed});
    if (happened.footstep) {
        left_foot_ = !left_foot_;
        events.emplace_back(Footstep{position(), left_foot_,
                                     motion_.mode == movement::Mode::air ? before.mode : motion_.mode});
    }
}

float Player::eye_height(float lag) const {
    const float crouched =
        tuning_.player.eye_height * tuning_.movement.crouch_height / tuning_.movement.height;
    return glm::mix(tuning_.player.eye_height, crouched, crouch(lag));
}

void Player::hurt(float damage, glm::vec3 from, Events& events) {
    if (invulnerable_ || !alive() || grace_ > 0.0f) return;
    health_ = std::max(health_ - damage, 0.0f);
    events.emplace_back(PlayerHurt{from, damage, health_});
    if (alive()) return;
    if (revivals_ >= tuning_.upgrades.second_lives) {
        events.emplace_back(PlayerDied{});
        return;
    }
    ++revivals_;
    grace_ = tuning_.upgrades.second_life_seconds;
    health_ = tuning_.upgrades.second_life_health * tuning_.player.health;
    events.emplace_back(Revived{position()});
    events.emplace_back(PlayerHealed{health_});
}

void Player::refund_dash(Events& events) {
    movement::DashState& dash = motion_.dash;
    if (dash.spent == 0 || std::exchange(dash_refunded_, true)) return;
    --dash.spent;
    dash.recharge = dash.spent == 0 ? 0.0f : std::min(dash.recharge, tuning_.movement.dash_recharge_seconds);
    events.emplace_back(DashChargesChanged{dash_charges(), true, dash.recharge});
}

void Player::toss(glm::vec3 velocity, Events& events, float helpless) {
    const movement::MoveState before = motion_;
    // A fall or a dash is not added to it, so the same blast always throws as high.
    const glm::vec3 kept =
        motion_.mode == movement::Mode::dash ? glm::vec3(0.0f) : horizontal(motion_.velocity);
    const glm::vec3 level = kept + horizontal(velocity);
    motion_.velocity = move_toward(glm::vec3(0.0f), level, tuning_.movement.speed_limit) + up * velocity.y;
    motion_.mode = movement::Mode::air;
    motion_.hanging = false;
    grips_.let_go(events);
    motion_.seconds_in_mode = motion_.coyote_left = 0.0f;
    motion_.wall.wait = std::max(motion_.wall.wait, helpless);
    report(before, {}, events);
}

void Player::heal(float amount, Events& events) {
    if (!alive() || health_ == tuning_.player.health) return;
    health_ = std::min(health_ + amount, tuning_.player.health);
    events.emplace_back(PlayerHealed{health_});
}

Capsule Player::capsule() const {
    const float radius = tuning_.movement.radius;
    return {position() + up * radius,
            position() +
                up * ((motion_.crouched ? tuning_.movement.crouch_height : tuning_.movement.height) - radius),
            radius};
}

Transform Player::eye() const {
    if (tracking_) return room() * tracking_->head;
    return {position() + up * eye_height(), look_rotation(yaw_, pitch_)};
}

Transform Player::aim() const {
    return tracking_ ? room() * tracking_->gun.pose : eye();
}

void Player::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(motion_.mode), motion_.position, motion_.velocity, motion_.air_jumps_used);
    hasher.add(motion_.coyote_left, motion_.jump_buffer, motion_.stride, yaw_, pitch_, health_, crouch_,
               grace_, revivals_);
    hasher.add(motion_.seconds_in_mode, motion_.boost_wait, motion_.dash.spent, motion_.dash.recharge,
               motion_.wall.normal, motion_.wall.run);
    if (!tracking_) return;
    room_.hash(hasher);
    grips_.hash(hasher);
}

}  // namespace swathe::game
