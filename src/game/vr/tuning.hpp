#pragma once

namespace swathe::game {

// data/tuning.toml gives each field its value, its unit and its meaning.
struct VrTuning {
    float blade_length, cut_speed, shortest_stroke, parry_reach, long_edge, rounds, reload;
    float wave_size, wave_growth, front, ambush_seconds, enemy_speed, wind_up, strikers, damage, casters;
    float grip_reach, fastest_fling, longest_lean, fade_depth, duck_height;
};

}  // namespace swathe::game
