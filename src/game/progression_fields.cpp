// What a tuning file may set under [upgrades] and the headings of the difficulties.

#include "game/tuning_fields.hpp"

namespace swathe::game {

std::vector<TuningField> upgrade_fields(UpgradeTuning& tuning) {
    return {
        {"upgrades.offer_delay", &tuning.offer_delay, 0, 60, "s"},
        {"upgrades.damage", &tuning.damage, 0, 1000000, "health"},
        {"upgrades.burst_throw", &tuning.burst_throw, 0, 100, "m/s"},
        {"upgrades.ricochet_leaps", &tuning.ricochet_leaps, 1, 10, "enemies"},
        {"upgrades.ricochet_range", &tuning.ricochet_range, 1, 30, "m"},
        {"upgrades.shrapnel_every", &tuning.shrapnel_every, 1, 100, "rounds"},
        {"upgrades.shrapnel_radius", &tuning.shrapnel_radius, 0.5, 10, "m"},
        {"upgrades.overclock_gain", &tuning.overclock_gain, 0, 2, "share"},
        {"upgrades.overclock_pierce", &tuning.overclock_pierce, 0, 10, "husks"},
        {"upgrades.prism_pairs", &tuning.prism_pairs, 1, 3, "pairs"},
        {"upgrades.prism_angle", &tuning.prism_angle, 1, 45, "degrees"},
        {"upgrades.prism_range", &tuning.prism_range, 1, 60, "m"},
        {"upgrades.well_radius", &tuning.well_radius, 0.5, 15, "m"},
        {"upgrades.well_reach", &tuning.well_reach, 1, 30, "m"},
        {"upgrades.well_pull", &tuning.well_pull, 0, 25, "m/s"},
        {"upgrades.well_seconds", &tuning.well_seconds, 0.1, 10, "s"},
        {"upgrades.capacitor_saving", &tuning.capacitor_saving, 0, 0.45, "share"},
        {"upgrades.crescent_range", &tuning.crescent_range, 1, 40, "m"},
        {"upgrades.crescent_width", &tuning.crescent_width, 1, 15, "m"},
        {"upgrades.crescent_speed", &tuning.crescent_speed, 5, 100, "m/s"},
        {"upgrades.whirlwind_arc", &tuning.whirlwind_arc, 0, 150, "degrees"},
        {"upgrades.long_edge_reach", &tuning.long_edge_reach, 0, 3, "m"},
        {"upgrades.wake_seconds", &tuning.wake_seconds, 0.1, 10, "s"},
        {"upgrades.wake_radius", &tuning.wake_radius, 0.5, 5, "m"},
        {"upgrades.aftershock_rings", &tuning.aftershock_rings, 1, 2, "rings"},
        {"upgrades.aftershock_radius", &tuning.aftershock_radius, 1, 8, "m"},
        {"upgrades.thruster_jumps", &tuning.thruster_jumps, 1, 3, "jumps"},
        {"upgrades.thruster_radius", &tuning.thruster_radius, 0.5, 10, "m"},
        {"upgrades.dynamo_restock", &tuning.dynamo_restock, 0, 2, "share/s"},
        {"upgrades.second_lives", &tuning.second_lives, 1, 5, "lives"},
        {"upgrades.second_life_health", &tuning.second_life_health, 0.01, 1, "share"},
        {"upgrades.second_life_radius", &tuning.second_life_radius, 0.5, 15, "m"},
        {"upgrades.second_life_seconds", &tuning.second_life_seconds, 0, 10, "s"},
        {"upgrades.plating_share", &tuning.plating_share, 0, 0.3, "share"},
        {"upgrades.backlash_radius", &tuning.backlash_radius, 0.5, 8, "m"},
        {"upgrades.backlash_seconds", &tuning.backlash_seconds, 0.1, 60, "s"},
        {"upgrades.scavenger_gain", &tuning.scavenger_gain, 0, 5, "share"},
        {"upgrades.arc_chance", &tuning.arc_chance, 0, 0.33, "share"},
        {"upgrades.arc_range", &tuning.arc_range, 1, 30, "m"},
        {"upgrades.overload_multiplier", &tuning.overload_multiplier, 1, 100, "times"},
        {"upgrades.overload_radius", &tuning.overload_radius, 0.5, 8, "m"},
        {"upgrades.overload_seconds", &tuning.overload_seconds, 0.05, 60, "s"},
        {"upgrades.amplifier_gain", &tuning.amplifier_gain, 0, 0.5, "share"},
    };
}

std::vector<TuningField> difficulty_fields(Tuning& tuning, Difficulty difficulty) {
    DifficultyTuning& own = tuning.difficulties[static_cast<std::size_t>(difficulty)];
    const std::string heading = std::string(name_of(difficulty)) + ".";
    return {
        {heading + "damage", &own.damage, 0, 100, "times"},
        {heading + "damage_growth", &own.damage_growth, 0, 10, "share"},
        {heading + "strikers_growth", &own.strikers_growth, 0, 10, "share"},
        {heading + "haste_growth", &own.haste_growth, 0, 1, "share"},
        {heading + "strikers", &own.strikers, 0.5, 5, "times"},
        {heading + "wind_up", &own.wind_up, 0.5, 3, "times"},
        {heading + "speed", &own.speed, 0.1, 2, "times"},
        {heading + "waves_later", &own.waves_later, -100, 100, "waves"},
        {heading + "others", &own.others, 0, 5, "times"},
        {heading + "pickups", &own.pickups, 0, 10, "times"},
        {heading + "healing", &own.healing, 0, 10, "times"},
        {heading + "score", &own.score, 0, 100, "times"},
    };
}

}  // namespace swathe::game
