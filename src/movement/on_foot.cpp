// Running, crouching and sliding.

#include "movement/mover.hpp"

namespace swathe::movement {
namespace {

void walk_off_an_edge(const Mover& mover) {
    mover.enter(Mode::air);
    mover.state.coyote_left = mover.tuning.coyote_seconds;
}

glm::vec3 along_the_floor(const Footing& footing, glm::vec3 direction) {
    return normalize_or(horizontal(direction) + up * footing.rise(direction), glm::vec3(0.0f));
}

}  // namespace

Travel walk(const Mover& mover, glm::vec3 motion) {
    const glm::vec3 carried = mover.state.footing.velocity * mover.seconds;
    return mover.body().walk(mover.state.position, mover.state.footing, horizontal(motion + carried),
                             std::max(-carried.y, 0.0f));
}

void touch_down(const Mover& mover, const Footing& footing) {
    mover.state.footing = footing;
    mover.state.velocity.y = footing.rise(mover.state.velocity);
    mover.state.air_jumps_used = 0;
    mover.state.wall = {.wait = mover.state.wall.wait};
}

void land(const Mover& mover, const Travel& travel) {
    mover.events.landing_speed = std::max(travel.footing->velocity.y - mover.state.velocity.y, 0.0f);
    mover.state.velocity = travel.obstacles.clip(horizontal(mover.state.velocity));
    touch_down(mover, *travel.footing);
    mover.enter(Mode::ground);
}

void step_ground(const Mover& mover) {
    MoveState& state = mover.state;
    const glm::vec3 target = mover.command.wish * mover.top_speed();
    const glm::vec3 velocity =
        move_toward(horizontal(state.velocity), target, mover.tuning.ground_accel * mover.seconds);
    const Travel travel = walk(mover, velocity * mover.seconds);
    mover.count_stride(
        glm::length(horizontal(travel.feet - state.position - state.footing.velocity * mover.seconds)),
        mover.tuning.stride);
    state.position = travel.feet;
    state.velocity = travel.obstacles.clip(velocity);
    if (travel.footing) {
        touch_down(mover, *travel.footing);
    } else {
        walk_off_an_edge(mover);
    }
}

void try_slide(const Mover& mover) {
    MoveState& state = mover.state;
    const MoveTuning& tuning = mover.tuning;
    if (state.mode == Mode::slide && !mover.command.crouch) {
        mover.enter(Mode::ground);
    } else if (state.mode == Mode::ground && mover.command.crouch &&
               mover.speed() >= tuning.slide_entry_speed) {
        // Every slide restarts the wait, so tapping the key gains nothing.
        const float speed =
            state.boost_wait > 0.0f ? mover.speed() : std::max(mover.speed(), tuning.slide_boost_speed);
        state.boost_wait = tuning.slide_boost_seconds;
        state.velocity = along_the_floor(state.footing, state.velocity) * speed;
        mover.enter(Mode::slide);
    }
}

// A slide's speed is along the floor, and a change of slope turns it without loss.
void step_slide(const Mover& mover) {
    MoveState& state = mover.state;
    const MoveTuning& tuning = mover.tuning;
    const float before = glm::length(state.velocity);
    const glm::vec3 aside = normalize_or(glm::cross(state.velocity, up), glm::vec3(0.0f));
    const glm::vec3 steering =
        aside * (glm::dot(mover.command.wish, aside) * radians(tuning.slide_turn_rate) * mover.seconds);
    const glm::vec3 downhill = (state.footing.normal * state.footing.normal.y - up) * tuning.gravity;
    glm::vec3 velocity = along_the_floor(state.footing, state.velocity + steering * before) * before +
                         downhill * mover.seconds;
    const float speed = std::clamp(glm::length(velocity) - tuning.slide_drag * mover.seconds, 0.0f,
                                   std::max(before, tuning.slide_top_speed));
    velocity = normalize_or(velocity, glm::vec3(0.0f)) * speed;

    const Travel travel = walk(mover, velocity * mover.seconds);
    const glm::vec3 free = travel.obstacles.clip(horizontal(velocity));
    const float kept = speed * glm::length(free) / std::max(glm::length(horizontal(velocity)), 1e-3f);
    state.position = travel.feet;
    state.velocity = along_the_floor(travel.footing.value_or(Footing{}), free) * kept;
    if (!travel.footing) return walk_off_an_edge(mover);
    touch_down(mover, *travel.footing);
    if (kept < tuning.crouch_speed) mover.enter(Mode::ground);
}

}  // namespace swathe::movement
