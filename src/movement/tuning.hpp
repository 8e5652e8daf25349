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

    float crouch_height = 1.0f;      // m
    float crouch_speed = 4.5f;       // m/s; a slide ends below it
    float air_side_friction = 9.0f;  // 1/s at which speed across or against the input is lost
    float speed_limit = 50.0f;       // m/s, horizontally, for any chain of moves
    float fall_limit = 60.0f;        // m/s
    float pad_speed = 22.0f;         // m/s, upward

    int dash_charges = 2;
    float dash_speed = 45.0f;            // m/s
    float dash_seconds = 0.18f;          // s
    float dash_recharge_seconds = 1.0f;  // s until a charge returns
    float dash_empty_seconds = 2.3f;     // s until all return, once all are spent
    float dash_jump_speed = 24.0f;       // m/s that a jump out of a dash keeps

    float slide_entry_speed = 6.0f;    // m/s
    float slide_boost_speed = 20.0f;   // m/s
    float slide_boost_seconds = 2.0f;  // s from the start of one slide until another is boosted
    float slide_drag = 3.0f;           // m/s^2
    float slide_top_speed = 30.0f;     // m/s
    float slide_turn_rate = 70.0f;     // degrees/s

    float wall_lean = 0.52f;          // share: the most that the vertical part of a wall's normal may be
    float wall_probe_length = 1.0f;   // m
    float wall_probe_angle = 25.0f;   // degrees back from straight sideways
    float wall_run_speed = 13.0f;     // m/s at least
    float wall_run_seconds = 1.75f;   // s
    float wall_run_gravity = 1.2f;    // m/s^2
    float wall_jump_push = 8.0f;      // m/s away from the wall
    float wall_gain = 8.0f;           // m above the first wall of a flight at which others can still be taken
    float wall_wait_seconds = 0.25f;  // s after pushing off a wall until it can be taken again

    float run_up_angle = 45.0f;  // degrees from head-on
    float run_up_height = 4.0f;  // m
    float run_up_speed = 10.0f;  // m/s
    float climb_speed = 4.0f;    // m/s
    float mantle_height = 2.0f;  // m above the feet
    float mantle_speed = 8.0f;   // m/s
    float slam_height = 3.0f;    // m of air below that a slam needs
    float slam_speed = 40.0f;    // m/s

    bool operator==(const MoveTuning&) const = default;
};

}  // namespace swathe::movement
