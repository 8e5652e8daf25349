#include "movement/mover.hpp"

namespace swathe::movement {
namespace {

float exit_speed(const Mover& mover) {
    if (!mover.state.dash.grounded) return mover.tuning.run_speed;
    return mover.command.crouch ? mover.tuning.slide_top_speed : mover.top_speed();
}

void end_dash(const Mover& mover) {
    MoveState& state = mover.state;
    state.velocity *= std::min(exit_speed(mover) / std::max(mover.speed(), 1e-3f), 1.0f);
    mover.enter(state.dash.grounded ? Mode::ground : Mode::air);
}

}  // namespace

void try_dash(const Mover& mover) {
    MoveState& state = mover.state;
    const MoveTuning& tuning = mover.tuning;
    if (state.mode == Mode::dash && state.seconds_in_mode > tuning.dash_seconds - 1e-4f) end_dash(mover);
    if (!mover.command.dash || state.dash.spent >= tuning.dash_charges || state.mode == Mode::mantle) return;

    state.dash.grounded = state.on_the_ground();
    state.dash.direction = normalize_or(mover.command.wish, mover.command.facing);
    state.velocity = state.dash.direction * tuning.dash_speed;
    const bool last = ++state.dash.spent == tuning.dash_charges && tuning.dash_charges > 1;
    state.dash.recharge = last ? tuning.dash_empty_seconds : tuning.dash_recharge_seconds;
    mover.enter(Mode::dash);
    state.seconds_in_mode = 0.0f;
}

void step_dash(const Mover& mover) {
    MoveState& state = mover.state;
    const MoveTuning& tuning = mover.tuning;
    DashState& dash = state.dash;
    const auto direction = [&] {
        return dash.grounded ? glm::normalize(dash.direction + up * state.footing.rise(dash.direction))
                             : dash.direction;
    };
    // It may end within the tick, and goes just as far at any tick rate.
    const float dashing = std::min(tuning.dash_seconds - state.seconds_in_mode, mover.seconds);
    const float distance = tuning.dash_speed * dashing +
                           std::min(exit_speed(mover), tuning.dash_speed) * (mover.seconds - dashing);
    const Travel travel = dash.grounded ? walk(mover, direction() * distance)
                                        : mover.body().fly(state.position, direction() * distance);

    state.position = travel.feet;
    if (dash.grounded && !travel.footing) state.coyote_left = tuning.coyote_seconds;
    dash.grounded = travel.footing.has_value();
    if (travel.footing) touch_down(mover, *travel.footing);
    state.velocity = horizontal(travel.obstacles.clip(horizontal(direction()) * tuning.dash_speed));
    if (dash.grounded) state.velocity.y = state.footing.rise(state.velocity);
}

}  // namespace swathe::movement
