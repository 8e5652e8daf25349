#pragma once

#include <string>
#include <vector>

#include "crowd/tuning.hpp"
#include "level/arena/block_tuning.hpp"
#include "movement/tuning.hpp"

// data/tuning.toml gives each field its value, its unit and its meaning.
namespace swathe::game {

struct PlayerTuning {
    float health, eye_height, pitch_limit, field_of_view, mouse_sensitivity, wading_drag, slowest_wade;
    float crouch_seconds, plough_knock, slam_radius, slam_growth, widest_slam, slam_damage, draw_seconds;
    float hit_stop_seconds, hit_stop_time_scale;
};

struct RifleTuning {
    float damage, head_multiplier, shots_per_second;
    int pierce, rounds;
    float reload_seconds, range, bullet_radius, spread, sighted_spread, spread_seconds;
};

struct RayGunTuning {
    int cells;
    float cells_per_second, damage_per_second, range, beam_radius, scorch_spacing;
    float charge_seconds, recovery_seconds, blast_cost, blast_damage, blast_radius, blast_throw;
};

struct PickupTuning {
    float ammunition_chance, health_chance, ammunition, health, reach, acceleration, seconds;
};

struct BladeTuning {
    float reach, arc, swing_seconds, rest_seconds, drop, focus_time_scale, heal, restock;
};

struct HuskTuning {
    float health, slowest, fastest, flankers, veer, size_variation;
    int strikers;
    float attack_range, wind_up_seconds, lunge, claw_reach, claw_height, claw_radius, damage;
    float stagger_knock, burst_radius, burst_knock, crawl_speed;
};

struct WaveTuning {
    std::vector<int> sizes;
    float growth;
    int most_alive;
    float density, first_delay, cleared_delay, spawn_seconds, spawn_rate;
    int packs, largest_pack;
    float nearest_spawn, furthest_spawn, stragglers, straggler_seconds, heal;
};

struct ScoreTuning {
    int kill, head_kill, wave;
};

struct BotTuning {
    float turn_rate, retreat_distance;
};

struct Tuning {
    movement::MoveTuning movement;
    PlayerTuning player;
    RifleTuning rifle;
    RayGunTuning raygun;
    BladeTuning blade;
    PickupTuning pickups;
    HuskTuning husk;
    crowd::CrowdTuning crowd;
    WaveTuning waves;
    ScoreTuning score;
    level::BlockTuning arena;
    BotTuning bot;
};

inline constexpr int largest_horde = 250'000;

[[nodiscard]] const Tuning& default_tuning();
// The defaults, with whatever the file sets in their place. Throws InputError.
[[nodiscard]] Tuning read_tuning(const std::string& path);

}  // namespace swathe::game
