#pragma once

namespace swathe::crowd {

struct CrowdTuning {
    float radius = 0.4f;            // m, below the walk field's cell size
    float height = 1.6f;            // m; agents further apart than this in height pass each other
    float acceleration = 24.0f;     // m/s^2
    float turn_rate = 9.0f;         // rad/s
    float headway = 0.38f;          // m of clear ground ahead that full speed needs
    float sidestep = 0.5f;          // share of its speed at which it steps round whoever is ahead
    float gravity = 19.6f;          // m/s^2
    float knock_drag = 7.0f;        // share of a knock's speed lost each second
    float claw_speed = 1.0f;        // m/s up a bare wall
    float mount_speed = 3.0f;       // m/s up over other agents
    float heap_layer = 1.0f;        // m; in place of `height`, while there is a heap
    float heap_slope = 1.4f;        // rise over run of a full heap's side
    float full_rate_range = 16.0f;  // m from the quarry; beyond it agents steer less often

    bool operator==(const CrowdTuning&) const = default;
};

}  // namespace swathe::crowd
