#pragma once

namespace swathe::game {

// One of its attacks.
struct BlowTuning {
    float wind_up_seconds, radius, damage;
};

struct GiantTuning {
    int points, cuts, neck_cuts;
    float heal, restock;
    float distance, speed, kneeling_speed, turn_rate, ridden_pace;
    float rest_seconds, patience, tolerance, provocation;
    float daze_damage, daze_rest_seconds;
    float throw_speed, helpless_seconds;
    BlowTuning stomp, smash, roar, swat;
    float shake_wind_up_seconds, shake_damage;
};

}  // namespace swathe::game
