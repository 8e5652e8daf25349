// Every kind of jump, flight, and the ground slam.

#include "movement/mover.hpp"

namespace swathe::movement {
namespace {

void jump_off_the_ground(const Mover& mover) {
    MoveState& state = mover.state;
    const MoveTuning& tuning = mover.tuning;
    // A jump out of a slide keeps all of its speed, on a slope too.
    const float speed = state.mode == Mode::slide  ? glm::length(state.velocity)
                        : state.mode == Mode::dash ? std::min(mover.speed(), tuning.dash_jump_speed)
                                                   : mover.speed();
    const float climb = std::clamp(state.velocity.y, 0.0f, speed);
    state.velocity = normalize_or(horizontal(state.velocity), glm::vec3(0.0f)) * speed +
                     horizontal(state.footing.velocity);
    state.velocity.y =
        tuning.jump_speed + tuning.ramp_boost * climb + std::max(state.footing.velocity.y, 0.0f);
}

void jump_off_a_wall(const Mover& mover) {
    MoveState& state = mover.state;
    const MoveTuning& tuning = mover.tuning;
    const glm::vec3 push = out_of(state.wall.normal) * tuning.wall_jump_push;
    if (state.mode == Mode::climb) {
        state.velocity = 0.6f * push + up * tuning.climb_speed;
    } else if (state.mode == Mode::wall_run_up) {
        state.velocity = push + up * tuning.jump_speed;
    } else {
        // The push turns a fast run without adding to it, or a corridor would be a cannon.
        const float speed = std::max(mover.speed(), std::hypot(tuning.wall_run_speed, tuning.wall_jump_push));
        state.velocity =
            normalize_or(horizontal(state.velocity) + push, glm::vec3(0.0f)) * speed + up * tuning.jump_speed;
    }
    state.wall.run = 0.0f;
    state.wall.wait = tuning.wall_wait_seconds;
    mover.events.wall_jumped = true;
}

// Returns whether there was anything to jump with.
bool jump_in_the_air(const Mover& mover) {
    MoveState& state = mover.state;
    if (mover.command.springboard) {
        state.air_jumps_used = 0;
    } else if (state.coyote_left <= 0.0f) {
        if (!mover.command.jump || state.air_jumps_used >= mover.tuning.air_jumps) return false;
        ++state.air_jumps_used;
        mover.events.air_jumped = true;
    }
    state.velocity.y = std::max(state.velocity.y, mover.tuning.jump_speed);
    return true;
}

// Control never brakes along the input, so momentum survives a flight; friction takes whatever goes across
// or against it, so a dodge is instant.
void steer_in_the_air(const Mover& mover) {
    MoveState& state = mover.state;
    const glm::vec3 wish = mover.command.wish;
    const float effort = glm::length(wish);
    if (effort == 0.0f) return;
    const float along = glm::dot(state.velocity, wish) / effort;
    const glm::vec3 astray = horizontal(state.velocity) - wish * (std::max(along, 0.0f) / effort);
    state.velocity -= astray * (1.0f - std::exp(-mover.tuning.air_side_friction * effort * mover.seconds));

    const float top = mover.command.sprint ? mover.tuning.sprint_speed : mover.tuning.run_speed;
    const glm::vec3 target = wish * (std::max(top * effort, along) / effort) + up * state.velocity.y;
    state.velocity = move_toward(state.velocity, target, mover.tuning.air_accel * effort * mover.seconds);
}

}  // namespace

void try_jump(const Mover& mover) {
    MoveState& state = mover.state;
    const bool wanted = mover.command.jump || state.jump_buffer > 0.0f;
    state.jump_buffer = std::max(
        mover.command.jump ? mover.tuning.jump_buffer_seconds : state.jump_buffer - mover.seconds, 0.0f);
    if (!wanted) return;
    if (state.on_the_ground()) {
        jump_off_the_ground(mover);
    } else if (state.mode == Mode::wall_run || state.mode == Mode::wall_run_up || state.mode == Mode::climb) {
        jump_off_a_wall(mover);
    } else if (state.mode != Mode::air || !jump_in_the_air(mover)) {
        return;
    }
    mover.events.jumped = true;
    mover.enter(Mode::air);
    state.jump_buffer = state.coyote_left = 0.0f;
}

void try_pad(const Mover& mover) {
    MoveState& state = mover.state;
    // A jump on the very tick of landing must not cheat its player of the launch.
    const bool just_left = mover.events.jumped && !mover.events.air_jumped && !mover.events.wall_jumped;
    if (state.footing.kind != SurfaceKind::pad ||
        (!just_left && state.mode != Mode::ground && state.mode != Mode::slide))
        return;
    state.velocity.y = mover.tuning.pad_speed;
    state.footing.kind = SurfaceKind::plain;
    mover.events.launched = true;
    mover.enter(Mode::air);
}

void step_air(const Mover& mover) {
    MoveState& state = mover.state;
    state.coyote_left = std::max(state.coyote_left - mover.seconds, 0.0f);
    // Just off a wall the push must carry, although the key that ran at the wall is still down.
    if (state.wall.wait <= 0.0f || glm::dot(mover.command.wish, state.wall.normal) > 0.5f)
        steer_in_the_air(mover);

    // Travelling at the mid-tick velocity keeps the arc the same at any tick rate.
    const glm::vec3 fall = -up * std::clamp(state.velocity.y + mover.tuning.fall_limit, 0.0f,
                                            mover.tuning.gravity * mover.seconds);
    const Travel travel = mover.body().fly(state.position, (state.velocity + 0.5f * fall) * mover.seconds);
    state.position = travel.feet;
    if (travel.footing) {
        land(mover, travel);
    } else {
        state.velocity = travel.obstacles.clip(state.velocity + fall);
    }
}

void try_slam(const Mover& mover) {
    MoveState& state = mover.state;
    if (state.mode != Mode::air || !mover.command.crouch || state.crouch_held) return;
    if (!mover.body().cast(state.position, -up * mover.tuning.slam_height)) mover.enter(Mode::slam);
}

void step_slam(const Mover& mover) {
    MoveState& state = mover.state;
    state.velocity = -up * mover.tuning.slam_speed;
    const Travel travel = mover.body().fly(state.position, state.velocity * mover.seconds);
    state.position = travel.feet;
    if (travel.footing) {
        mover.events.slam_fall = state.began_at - state.position.y;
        land(mover, travel);
    } else if (!travel.obstacles.empty()) {
        state.velocity = travel.obstacles.clip(state.velocity);
        if (state.velocity.y > -0.25f * mover.tuning.slam_speed) mover.enter(Mode::air);
    }
}

}  // namespace swathe::movement
