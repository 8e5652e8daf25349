#pragma once

namespace swathe::movement {

struct MoveTuning {
    float radius = 0.4f;           // m
    float height = 1.8f;           // m, from the feet to the top of the head
    float step_height = 0.5f;      // m, the tallest kerb that is walked over
    float steepest_slope = 50.0f;  // degrees; anything steeper is a wall
    float run_speed = 10.0f;       // m/s
    float sprint_speed = 13.0f;    // m/s
    float ground_accel = 110.0f;   // m/s^2, for both speeding up and braking
    float air_accel = 55.0f;       // m/s^2, at full input
    float gravity = 19.6f;         // m/s^2
    float jump_speed = 10.0f;      // m/s, upward
    float ramp_boost = 0.5f;       // share of the climb rate up a slope that a jump keeps
    int air_jumps = 1;
    float coyote_seconds = 0.15f;       // a jump this soon after leaving an edge counts as from the ground
    float jump_buffer_seconds = 0.12f;  // a jump pressed this soon before landing still happens
    float stride = 2.5f;                // m between footsteps

    bool operator==(const MoveTuning&) const = default;
};

}  // namespace swathe::movement
