#pragma once

#include <array>
#include <string>
#include <vector>

#include "crowd/tuning.hpp"
#include "game/difficulty.hpp"
#include "game/enemies/kind.hpp"
#include "game/giant/tuning.hpp"
#include "game/upgrades/tuning.hpp"
#include "game/vr/tuning.hpp"
#include "level/arena/block_tuning.hpp"
#include "movement/tuning.hpp"

// data/tuning.toml gives each field its value, its unit and its meaning.
namespace swathe::game {

struct PlayerTuning {
    float health, eye_height, pitch_limit, wading_drag, slowest_wade;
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
    float reach, arc, swing_seconds, rest_seconds, drop, focus_time_scale, heal, most_heal, restock;
};

// What every kind of enemy but the giant has.
struct KindTuning {
    float health, slowest, fastest;
    int strikers;
    float attack_range, wind_up_seconds, rest_seconds, damage;
    int points;
    int first_wave, most_alive;  // these three are not the husk's, which fills every wave
    float share;
};

struct HuskTuning : KindTuning {
    float flankers, veer, size_variation, lunge, claw_reach, claw_height, claw_radius;
    float stagger_knock, burst_radius, burst_knock, crawl_speed;
};

struct LeaperTuning : KindTuning {
    float lead, arc, claw_radius;
};

struct CasterTuning : KindTuning {
    float stand_off, lead, bolt_speed, bolt_radius, bolt_seconds, parry_margin;
};

struct BruteTuning : KindTuning {
    float armour, girth, pound_radius, pound_throw;
};

struct BomberTuning : KindTuning {
    float blast_radius, blast_damage, blast_throw, fuse_seconds, cut_fuse_seconds;
    int chain_links, chain_forks;
    float chain_shrink;
};

struct WaveTuning {
    std::vector<int> sizes;
    float growth;
    int most_alive;
    float density, first_delay, cleared_delay, spawn_seconds, spawn_rate;
    int packs, largest_pack;
    float nearest_spawn, furthest_spawn, left_behind, warning_seconds, stragglers, straggler_seconds,
        patience, heal;
    int giant_every, escort;
};

struct DirectorTuning {
    int surges;
    float peak_share, peak_seconds, shortest_rest, longest_rest;
    float hurt_stress, crowd_stress, calm_seconds, calm, overwhelmed;
};

struct CivilianTuning {
    float per_destination;
    int fewest_destinations, most;
    float start_share, start_radius;
    float destination_radius, wait_chance, shortest_wait, longest_wait;
    float slowest, fastest, slowest_run, fastest_run, acceleration, turn_rate;
    float foresight, personal_space, stuck_seconds;
    float fear_radius, blast_fear_radius, calm_seconds;
};

struct ScoreTuning {
    int head_bonus, wave;
    float highest_multiplier, gain, beat_seconds, wear, recovery, decay, hurt_loss;
};

struct DifficultyTuning {
    float damage, strikers, wind_up, speed;
    float damage_growth, strikers_growth, haste_growth;
    int waves_later;
    float others, pickups, healing, score;
};

struct BotTuning {
    float turn_rate, retreat_distance, reaction_seconds, aim_error;
};

struct Tuning {
    movement::MoveTuning movement;
    PlayerTuning player;
    RifleTuning rifle;
    RayGunTuning raygun;
    BladeTuning blade;
    PickupTuning pickups;
    HuskTuning husk;
    LeaperTuning leaper;
    CasterTuning caster;
    BruteTuning brute;
    BomberTuning bomber;
    GiantTuning giant;
    crowd::CrowdTuning crowd;
    WaveTuning waves;
    DirectorTuning director;
    CivilianTuning civilians;
    ScoreTuning score;
    level::BlockTuning arena;
    BotTuning bot;
    UpgradeTuning upgrades;
    VrTuning vr;
    std::array<DifficultyTuning, difficulty_names.size()> difficulties;

    [[nodiscard]] const DifficultyTuning& of(Difficulty difficulty) const {
        return difficulties[static_cast<std::size_t>(difficulty)];
    }
    // The giant goes by the husk's, wherever it has no rule of its own.
    [[nodiscard]] const KindTuning& of(EnemyKind kind) const {
        return *std::array<const KindTuning*, enemy_kinds.size()>{&husk,  &leaper, &caster,
                                                                  &brute, &bomber, &husk}[index_of(kind)];
    }
};

inline constexpr int largest_horde = 250'000;

[[nodiscard]] const Tuning& default_tuning();
// The defaults, with whatever the file sets in their place. Throws InputError.
[[nodiscard]] Tuning read_tuning(const std::string& path);

}  // namespace swathe::game
