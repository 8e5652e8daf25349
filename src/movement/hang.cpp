// Hanging from a grip that the caller keeps.

#include <utility>

#include "movement/mover.hpp"

namespace swathe::movement {
namespace {

void leave_the_grip(const Mover& mover) {
    constexpr float toe_reach = 0.02f;  // m
    MoveState& state = mover.state;
    state.velocity = mover.command.fling;
    const Travel down = mover.body().fly(state.position, -up * toe_reach);
    const bool stands =
        down.footing && square(std::max(state.velocity.y, 0.0f)) < 2.0f * mover.tuning.gravity * toe_reach;
    if (stands) touch_down(mover, *down.footing);
    mover.enter(stands ? Mode::ground : Mode::air);
}

bool try_the_top(const Mover& mover, const Grip& grip) {
    constexpr float feeler = 0.4f;  // m to either side of the face
    const glm::vec3 inward = -out_of(grip.normal);
    const glm::vec3 chest{grip.point.x, mover.state.position.y + top_reach, grip.point.z};
    if (try_mantle(mover, inward, top_reach)) return true;
    // With no ledge behind it, the top shows by there being nothing above the hand.
    return grip.point.y < chest.y && !mover.body().probe({chest - inward * feeler, inward, 2.0f * feeler}) &&
           try_vault(mover, chest, inward);
}

}  // namespace

void try_hang(const Mover& mover) {
    MoveState& state = mover.state;
    const bool hung = std::exchange(state.hanging, false) && state.mode == Mode::climb;
    if (mover.command.grip && state.mode != Mode::mantle) {
        state.hanging = true;
        state.jump_buffer = 0.0f;
        take_hold(mover, mover.command.grip->normal);
    } else if (hung) {
        leave_the_grip(mover);
    }
}

void step_hang(const Mover& mover) {
    constexpr float tremble = 0.004f;  // m in a step, below which a pull is not meant
    MoveState& state = mover.state;
    const Grip& grip = *mover.command.grip;
    const glm::vec3 from = state.position;
    const glm::vec3 motion = mover.start + grip.pull - from;
    if (motion.y > tremble && try_the_top(mover, grip)) return step_mantle(mover);

    state.position = mover.body().fly(from, motion).feet;
    // A hand is as quick in slow motion, and that is no speed for a later move to keep.
    state.velocity = move_toward(glm::vec3(0.0f), mover.velocity_from(from), mover.tuning.climb_speed);
}

}  // namespace swathe::movement
