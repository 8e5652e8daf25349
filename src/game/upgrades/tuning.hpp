#pragma once

namespace swathe::game {

// As it is given, this holds the first rank of each upgrade. In a game's live tuning it holds what the ranks
// taken come to, and an upgrade that has not been taken comes to 0.
struct UpgradeTuning {
    float offer_delay, damage, burst_throw;
    int ricochet_leaps;
    float ricochet_range;
    int shrapnel_every;
    float shrapnel_radius;
    float overclock_gain;
    int overclock_pierce;
    int prism_pairs;
    float prism_angle, prism_range;
    float well_radius, well_reach, well_pull, well_seconds;
    float capacitor_saving;
    float crescent_range, crescent_width, crescent_speed;
    float whirlwind_arc;
    float long_edge_reach;
    float wake_seconds, wake_radius;
    int aftershock_rings;
    float aftershock_radius;
    int thruster_jumps;
    float thruster_radius;
    float dynamo_restock;
    int second_lives;
    float second_life_health, second_life_radius, second_life_seconds;
    float plating_share;
    float backlash_radius, backlash_seconds;
    float scavenger_gain;
    float arc_chance, arc_range;
    float overload_multiplier, overload_radius, overload_seconds;
    float amplifier_gain;
};

}  // namespace swathe::game
