#pragma once

#include "movement/body.hpp"
#include "movement/movement.hpp"

namespace swathe::movement {

// One step in the making. Each mode has a `try_` that may enter it and a `step_` that moves in it.
struct Mover {
    MoveState& state;
    MoveEvents& events;
    const MoveCommand& command;
    const MoveTuning& tuning;
    const TriangleSource& world;
    float seconds;
    glm::vec3 start;  // of the feet, before anything carried or pushed them

    [[nodiscard]] Body body() const { return {tuning, world, state.crouched}; }
    [[nodiscard]] float speed() const { return glm::length(horizontal(state.velocity)); }
    [[nodiscard]] float top_speed() const {
        return state.crouched ? tuning.crouch_speed : command.sprint ? tuning.sprint_speed : tuning.run_speed;
    }
    // Of a move from there to where the feet are now. A step may take no time, in a game that is paused.
    [[nodiscard]] glm::vec3 velocity_from(glm::vec3 from) const {
        return seconds > 0.0f ? (state.position - from) / seconds : state.velocity;
    }
    [[nodiscard]] glm::vec3 right() const { return glm::cross(command.facing, up); }
    [[nodiscard]] bool forward_held() const {
        return glm::dot(command.wish, command.facing) > 0.3f * glm::length(command.wish);
    }

    void enter(Mode mode) const {
        if (mode == state.mode) return;
        state.mode = mode;
        state.seconds_in_mode = 0.0f;
        state.began_at = state.position.y;
    }
    void count_stride(float distance, float stride) const {
        state.stride += distance;
        events.footstep = state.stride >= stride;
        state.stride = std::fmod(state.stride, stride);
    }
};

// on_foot.cpp
[[nodiscard]] Travel walk(const Mover& mover, glm::vec3 motion);
void touch_down(const Mover& mover, const Footing& footing);
void land(const Mover& mover, const Travel& travel);
void step_ground(const Mover& mover);
void try_slide(const Mover& mover);
void step_slide(const Mover& mover);

// in_air.cpp
void try_jump(const Mover& mover);
void try_pad(const Mover& mover);
void step_air(const Mover& mover);
void try_slam(const Mover& mover);
void step_slam(const Mover& mover);

// dash.cpp
void try_dash(const Mover& mover);
void step_dash(const Mover& mover);

// walls.cpp
void try_walls(const Mover& mover);
void step_wall_run(const Mover& mover);
void step_wall_run_up(const Mover& mover);

// climb.cpp
void take_hold(const Mover& mover, glm::vec3 normal);
void try_climb(const Mover& mover);
void step_climb(const Mover& mover);

// hang.cpp
void try_hang(const Mover& mover);
void step_hang(const Mover& mover);

// mantle.cpp
inline constexpr float top_reach = 1.3f;  // m above the feet at which the top of a climb is mantled
bool try_mantle(const Mover& mover, glm::vec3 toward, float reach);
// Over the top edge of something too thin to stand on.
bool try_vault(const Mover& mover, glm::vec3 edge, glm::vec3 inward);
void step_mantle(const Mover& mover);

// The way up a wall, along its face.
[[nodiscard]] inline glm::vec3 up_the_wall(glm::vec3 normal) {
    return glm::normalize(up - normal * normal.y);
}
[[nodiscard]] inline glm::vec3 out_of(glm::vec3 normal) {
    return normalize_or(horizontal(normal), glm::vec3(0.0f));
}

}  // namespace swathe::movement
