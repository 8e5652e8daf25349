#include "movement/movement.hpp"

#include <array>

#include "movement/mover.hpp"

namespace swathe::movement {
namespace {

// A move under way is carried along with it.
void ride_along(const Mover& mover) {
    MoveState& state = mover.state;
    for (glm::vec3* point : {&state.position, &state.footing.point, &state.ledge})
        *point += mover.command.carried;
    state.began_at += mover.command.carried.y;
}

void yield_to_world(const Mover& mover) {
    MoveState& state = mover.state;
    const glm::vec3 push = shove(mover.body().capsule(state.position), mover.seconds, mover.world);
    state.position += push;
    state.footing.point += push;
    if (push.y > 0.0f && state.mode == Mode::air) state.velocity.y = std::max(state.velocity.y, 0.0f);
    state.position += escape(mover.body().capsule(state.position), mover.world);
}

void count_down(const Mover& mover) {
    MoveState& state = mover.state;
    for (float* timer : {&state.boost_wait, &state.wall.wait, &state.dash.recharge})
        *timer = std::max(*timer - mover.seconds, 0.0f);
    if (state.dash.recharge < 1e-4f) state.dash.spent = 0;
}

void choose_stance(const Mover& mover) {
    MoveState& state = mover.state;
    if (state.mode == Mode::mantle) return;
    const bool may_crouch = state.on_the_ground() || state.mode == Mode::air || state.mode == Mode::slam;
    if ((mover.command.crouch || mover.command.duck) && may_crouch) {
        state.crouched = true;
    } else if (state.crouched) {
        state.crouched = mover.body()
                             .cast(state.position, up * (mover.tuning.height - mover.tuning.crouch_height))
                             .has_value();
    }
}

// The order is the priority: a later move does not replace one that an earlier has just begun.
void choose_mode(const Mover& mover) {
    try_hang(mover);
    try_dash(mover);
    try_slide(mover);
    try_jump(mover);
    try_pad(mover);
    try_slam(mover);
    try_climb(mover);
    if (mover.state.mode == Mode::air && mover.forward_held()) {
        if (!try_mantle(mover, mover.command.facing, mover.tuning.mantle_height)) try_walls(mover);
    }
}

void move(const Mover& mover) {
    switch (mover.state.mode) {
        case Mode::ground: return step_ground(mover);
        case Mode::air: return step_air(mover);
        case Mode::dash: return step_dash(mover);
        case Mode::slide: return step_slide(mover);
        case Mode::wall_run: return step_wall_run(mover);
        case Mode::wall_run_up: return step_wall_run_up(mover);
        case Mode::climb: return mover.state.hanging ? step_hang(mover) : step_climb(mover);
        case Mode::mantle: return step_mantle(mover);
        case Mode::slam: return step_slam(mover);
    }
}

void limit_speed(const Mover& mover) {
    const float share = std::min(mover.tuning.speed_limit / std::max(mover.speed(), 1e-3f), 1.0f);
    mover.state.velocity *= glm::vec3(share, 1.0f, share);
}

}  // namespace

std::string_view name_of(Mode mode) {
    constexpr std::array<std::string_view, 9> names{"ground",      "air",   "dash",   "slide", "wall_run",
                                                    "wall_run_up", "climb", "mantle", "slam"};
    return names[static_cast<std::size_t>(mode)];
}

MoveStep step_movement(const MoveState& state, const MoveCommand& command, const MoveTuning& tuning,
                       const TriangleSource& world, float seconds) {
    MoveStep step{.state = state};
    const Mover mover{step.state, step.events, command, tuning, world, seconds, state.position};
    ride_along(mover);
    yield_to_world(mover);
    count_down(mover);
    choose_stance(mover);
    choose_mode(mover);
    limit_speed(mover);
    move(mover);
    limit_speed(mover);
    step.state.seconds_in_mode += seconds;
    step.state.crouch_held = command.crouch;
    step.state.hanging = step.state.hanging && step.state.mode == Mode::climb;
    return step;
}

}  // namespace swathe::movement
