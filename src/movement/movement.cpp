#include "movement/movement.hpp"

namespace swathe::movement {
namespace {

// What every mode reads during one step.
struct Context {
    const MoveCommand& command;
    const MoveTuning& tuning;
    const Body& body;
    float seconds;

    [[nodiscard]] float top_speed() const { return command.sprint ? tuning.sprint_speed : tuning.run_speed; }
};

void yield_to_world(MoveState& state, const Context& context, const TriangleSource& world) {
    const glm::vec3 push = shove(context.body.capsule(state.position), context.seconds, world);
    state.position += push;
    state.footing.point += push;
    if (push.y > 0.0f && state.mode == Mode::air) state.velocity.y = std::max(state.velocity.y, 0.0f);
    state.position += escape(context.body.capsule(state.position), world);
}

void try_jump(MoveStep& step, const Context& context) {
    MoveState& state = step.state;
    const MoveTuning& tuning = context.tuning;
    const bool wanted = context.command.jump || state.jump_buffer > 0.0f;
    state.jump_buffer =
        context.command.jump ? tuning.jump_buffer_seconds : state.jump_buffer - context.seconds;
    state.jump_buffer = std::max(state.jump_buffer, 0.0f);

    float boost = 0.0f;
    if (wanted && state.mode == Mode::ground) {
        boost =
            tuning.ramp_boost * std::max(state.velocity.y, 0.0f) + std::max(state.footing.velocity.y, 0.0f);
        state.velocity += horizontal(state.footing.velocity);
    } else if (!wanted || state.coyote_left <= 0.0f) {
        if (!context.command.jump || state.air_jumps_used >= tuning.air_jumps) return;
        ++state.air_jumps_used;
        step.events.air_jumped = true;
    }
    step.events.jumped = true;
    state.velocity.y = tuning.jump_speed + boost;
    state.mode = Mode::air;
    state.jump_buffer = state.coyote_left = 0.0f;
}

void stand(MoveState& state, const Footing& footing) {
    state.mode = Mode::ground;
    state.footing = footing;
    state.velocity.y = footing.rise(state.velocity);
    state.air_jumps_used = 0;
}

void step_ground(MoveStep& step, const Context& context) {
    MoveState& state = step.state;
    const glm::vec3 target = context.command.wish * context.top_speed();
    const glm::vec3 velocity =
        move_toward(horizontal(state.velocity), target, context.tuning.ground_accel * context.seconds);
    const glm::vec3 carried = state.footing.velocity * context.seconds;
    const Travel travel =
        context.body.walk(state.position, state.footing, velocity * context.seconds + horizontal(carried),
                          std::max(-carried.y, 0.0f));

    state.stride += glm::length(horizontal(travel.feet - state.position - carried));
    step.events.footstep = state.stride >= context.tuning.stride;
    state.stride = std::fmod(state.stride, context.tuning.stride);
    state.position = travel.feet;
    state.velocity = travel.obstacles.clip(velocity);
    if (travel.footing) {
        stand(state, *travel.footing);
    } else {
        state.mode = Mode::air;
        state.coyote_left = context.tuning.coyote_seconds;
    }
}

void step_air(MoveStep& step, const Context& context) {
    MoveState& state = step.state;
    const MoveTuning& tuning = context.tuning;
    state.coyote_left = std::max(state.coyote_left - context.seconds, 0.0f);

    // Control scales with input and never brakes along it, so momentum survives a flight.
    const glm::vec3 wish = context.command.wish;
    const float speed = std::max(context.top_speed(), glm::dot(state.velocity, wish));
    const float control = tuning.air_accel * glm::length(wish) * context.seconds;
    state.velocity = move_toward(state.velocity, wish * speed + up * state.velocity.y, control);

    // Travelling at the mid-tick velocity keeps the arc the same at any tick rate.
    const glm::vec3 fall = -up * (tuning.gravity * context.seconds);
    const Travel travel = context.body.fly(state.position, (state.velocity + 0.5f * fall) * context.seconds);
    state.position = travel.feet;
    if (travel.footing) {
        step.events.landing_speed = std::max(travel.footing->velocity.y - state.velocity.y, 0.0f);
        state.velocity = travel.obstacles.clip(horizontal(state.velocity));
        stand(state, *travel.footing);
    } else {
        state.velocity = travel.obstacles.clip(state.velocity + fall);
    }
}

}  // namespace

std::string_view name_of(Mode mode) {
    constexpr std::array<std::string_view, 9> names{"ground",      "air",   "dash",   "slide", "wall_run",
                                                    "wall_run_up", "climb", "mantle", "slam"};
    return names[static_cast<std::size_t>(mode)];
}

MoveStep step_movement(const MoveState& state, const MoveCommand& command, const MoveTuning& tuning,
                       const TriangleSource& world, float seconds) {
    const Body body(tuning, world);
    const Context context{command, tuning, body, seconds};
    MoveStep step{.state = state};
    yield_to_world(step.state, context, world);
    try_jump(step, context);
    switch (step.state.mode) {
        case Mode::ground: step_ground(step, context); break;
        default: step_air(step, context); break;
    }
    return step;
}

}  // namespace swathe::movement
