#pragma once

#include <cstdint>
#include <string_view>

#include "movement/body.hpp"
#include "movement/mode.hpp"

// The player's moves, as one pure state machine: the same arguments always give the same step.
namespace swathe::movement {

struct MoveCommand {
    glm::vec3 wish{0.0f};  // world direction with y = 0; length 0 (idle) to 1 (full speed)
    bool sprint = false;
    bool jump = false;  // true only on the tick of the press
};

struct MoveState {
    Mode mode = Mode::air;
    glm::vec3 position{0.0f};  // m, at the feet
    glm::vec3 velocity{0.0f};  // m/s; on the ground, relative to the ground
    Footing footing;           // the last ground stood on
    int air_jumps_used = 0;
    float coyote_left = 0.0f;  // s
    float jump_buffer = 0.0f;  // s for which a press is still remembered
    float stride = 0.0f;       // m walked since the last footstep
};

struct MoveEvents {
    bool jumped = false;
    bool air_jumped = false;
    bool footstep = false;
    std::optional<float> landing_speed;  // m/s
};

struct MoveStep {
    MoveState state;
    MoveEvents events;
};

// Move the world first, then call this: surfaces carry and push the body by their velocity.
[[nodiscard]] MoveStep step_movement(const MoveState& state, const MoveCommand& command,
                                     const MoveTuning& tuning, const TriangleSource& world, float seconds);

}  // namespace swathe::movement
