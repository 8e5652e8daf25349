#pragma once

#include <optional>

#include "movement/footing.hpp"
#include "movement/mode.hpp"
#include "movement/tuning.hpp"

// The player's moves, as one pure state machine: the same arguments always give the same step.
namespace swathe::movement {

// A hold that the caller keeps, as a tracked hand does. The body hangs from it, and climbs only as it is
// told.
struct Grip {
    glm::vec3 point{0.0f};   // on the face
    glm::vec3 normal{0.0f};  // out of it, and not straight up or down
    glm::vec3 pull{0.0f};    // m that the body should move in this step, `carried` included
};

// What the player asks for in one step.
struct MoveCommand {
    glm::vec3 wish{0.0f};  // world direction with y = 0; length 0 (idle) to 1 (full speed)
    bool sprint = false;
    bool jump = false;  // true only on the tick of the press
    bool dash = false;  // likewise
    bool crouch = false;
    glm::vec3 facing{0.0f, 0.0f, -1.0f};  // unit length, with y = 0
    bool springboard = false;  // something that is not in the world, such as a head, is there to jump off
    glm::vec3 carried{0.0f};   // m that a mount has moved it since the last step, to a place that is free
    bool duck = false;         // shortens the capsule as `crouch` does, but begins and ends no move
    std::optional<Grip> grip;
    glm::vec3 fling{0.0f};  // m/s that it leaves with, in the first step without its grip
};

struct DashState {
    glm::vec3 direction{0.0f};
    bool grounded = false;
    int spent = 0;          // charges
    float recharge = 0.0f;  // s until they return
};

// The wall that is held, or the last one since the ground.
struct WallState {
    glm::vec3 normal{0.0f};     // zero for none
    float met_at = 0.0f;        // m; the same wall can be taken again only below this height
    float first_met_at = 0.0f;  // m, at which the first wall since the ground was
    float run = 0.0f;           // s run along it
    float missing = 0.0f;       // s since a probe found it
    float wait = 0.0f;          // s until any wall can be taken again
    bool run_up = false;        // whether it has been
};

// All that lasts between steps, as plain data: copy it to save or rewind. To start, set only `position`.
struct MoveState {
    Mode mode = Mode::air;
    glm::vec3 position{0.0f};  // m, at the feet
    glm::vec3 velocity{0.0f};  // m/s; on the ground, relative to the ground
    Footing footing;           // the last ground stood on
    int air_jumps_used = 0;
    float coyote_left = 0.0f;  // s
    float jump_buffer = 0.0f;  // s for which a press is still remembered
    float stride = 0.0f;       // m walked since the last footstep
    float seconds_in_mode = 0.0f;
    float began_at = 0.0f;    // m, the height at which this mode began
    float boost_wait = 0.0f;  // s until a slide is boosted again
    bool crouched = false;    // the capsule is short, by choice or for want of room
    bool crouch_held = false;
    bool hanging = false;  // from the command's grip; a jump, a dash or a mantle ends that
    DashState dash;
    WallState wall;
    glm::vec3 ledge{0.0f};       // where a mantle ends
    glm::vec3 ledge_exit{0.0f};  // and the velocity that it ends with

    [[nodiscard]] bool on_the_ground() const {
        return mode == Mode::ground || mode == Mode::slide || (mode == Mode::dash && dash.grounded);
    }
};

// What happened in one step, to play and show.
struct MoveEvents {
    bool jumped = false;  // in any way
    bool air_jumped = false;
    bool wall_jumped = false;
    bool launched = false;  // by a pad
    bool footstep = false;
    std::optional<float> landing_speed;  // m/s
    std::optional<float> slam_fall;      // m
};

struct MoveStep {
    MoveState state;
    MoveEvents events;
};

// Move the world first, then call this: surfaces carry and push the body by their velocity.
[[nodiscard]] MoveStep step_movement(const MoveState& state, const MoveCommand& command,
                                     const MoveTuning& tuning, const TriangleSource& world, float seconds);

enum class Brinks : std::uint8_t { stop, cross };

// Between steps: moves the body as far along a level `motion` as the world lets it, in no time and with no
// change of speed, as when its player walks about a real room. One that runs on a wall, climbs without a grip
// or mantles stays where it is.
[[nodiscard]] MoveState displace(MoveState state, glm::vec3 motion, Brinks brinks, const MoveTuning& tuning,
                                 const TriangleSource& world);

}  // namespace swathe::movement
