#include "game/tuning_fields.hpp"

namespace swathe::game {
namespace {

using Fields = std::vector<TuningField>;

Fields movement_fields(Tuning& tuning) {
    return {
        {"movement.radius", &tuning.movement.radius, 0.1, 1, "m"},
        {"movement.height", &tuning.movement.height, 0.5, 4, "m"},
        {"movement.step_height", &tuning.movement.step_height, 0, 1.5, "m"},
        {"movement.steepest_slope", &tuning.movement.steepest_slope, 10, 80, "degrees"},
        {"movement.run_speed", &tuning.movement.run_speed, 0.1, 100, "m/s"},
        {"movement.sprint_speed", &tuning.movement.sprint_speed, 0.1, 100, "m/s"},
        {"movement.ground_accel", &tuning.movement.ground_accel, 1, 10000, "m/s^2"},
        {"movement.air_accel", &tuning.movement.air_accel, 0, 10000, "m/s^2"},
        {"movement.gravity", &tuning.movement.gravity, 1, 200, "m/s^2"},
        {"movement.jump_speed", &tuning.movement.jump_speed, 0, 50, "m/s"},
        {"movement.ramp_boost", &tuning.movement.ramp_boost, 0, 1, "share"},
        {"movement.air_jumps", &tuning.movement.air_jumps, 0, 10, "jumps"},
        {"movement.coyote_seconds", &tuning.movement.coyote_seconds, 0, 1, "s"},
        {"movement.jump_buffer_seconds", &tuning.movement.jump_buffer_seconds, 0, 1, "s"},
        {"movement.stride", &tuning.movement.stride, 0.2, 20, "m"},
        {"movement.crouch_height", &tuning.movement.crouch_height, 0.3, 4, "m"},
        {"movement.crouch_speed", &tuning.movement.crouch_speed, 0.1, 100, "m/s"},
        {"movement.air_side_friction", &tuning.movement.air_side_friction, 0, 100, "1/s"},
        {"movement.speed_limit", &tuning.movement.speed_limit, 1, 200, "m/s"},
        {"movement.fall_limit", &tuning.movement.fall_limit, 1, 200, "m/s"},
        {"movement.pad_speed", &tuning.movement.pad_speed, 0, 100, "m/s"},
        {"movement.dash_charges", &tuning.movement.dash_charges, 0, 10, "charges"},
        {"movement.dash_speed", &tuning.movement.dash_speed, 1, 200, "m/s"},
        {"movement.dash_seconds", &tuning.movement.dash_seconds, 0.02, 2, "s"},
        {"movement.dash_recharge_seconds", &tuning.movement.dash_recharge_seconds, 0, 60, "s"},
        {"movement.dash_empty_seconds", &tuning.movement.dash_empty_seconds, 0, 60, "s"},
        {"movement.dash_jump_speed", &tuning.movement.dash_jump_speed, 0, 200, "m/s"},
        {"movement.slide_entry_speed", &tuning.movement.slide_entry_speed, 0, 100, "m/s"},
        {"movement.slide_boost_speed", &tuning.movement.slide_boost_speed, 0, 100, "m/s"},
        {"movement.slide_boost_seconds", &tuning.movement.slide_boost_seconds, 0, 60, "s"},
        {"movement.slide_drag", &tuning.movement.slide_drag, 0, 100, "m/s^2"},
        {"movement.slide_top_speed", &tuning.movement.slide_top_speed, 1, 200, "m/s"},
        {"movement.slide_turn_rate", &tuning.movement.slide_turn_rate, 0, 720, "degrees/s"},
        {"movement.wall_lean", &tuning.movement.wall_lean, 0, 0.62, "share"},
        {"movement.wall_probe_length", &tuning.movement.wall_probe_length, 0.2, 3, "m"},
        {"movement.wall_probe_angle", &tuning.movement.wall_probe_angle, 0, 60, "degrees"},
        {"movement.wall_run_speed", &tuning.movement.wall_run_speed, 1, 100, "m/s"},
        {"movement.wall_run_seconds", &tuning.movement.wall_run_seconds, 0, 60, "s"},
        {"movement.wall_run_gravity", &tuning.movement.wall_run_gravity, 0, 200, "m/s^2"},
        {"movement.wall_jump_push", &tuning.movement.wall_jump_push, 0, 50, "m/s"},
        {"movement.wall_gain", &tuning.movement.wall_gain, 0, 10000, "m"},
        {"movement.wall_wait_seconds", &tuning.movement.wall_wait_seconds, 0, 5, "s"},
        {"movement.run_up_angle", &tuning.movement.run_up_angle, 0, 80, "degrees"},
        {"movement.run_up_height", &tuning.movement.run_up_height, 0, 50, "m"},
        {"movement.run_up_speed", &tuning.movement.run_up_speed, 1, 50, "m/s"},
        {"movement.climb_speed", &tuning.movement.climb_speed, 0.1, 25, "m/s"},
        {"movement.mantle_height", &tuning.movement.mantle_height, 0.3, 5, "m"},
        {"movement.mantle_speed", &tuning.movement.mantle_speed, 1, 50, "m/s"},
        {"movement.slam_height", &tuning.movement.slam_height, 0, 100, "m"},
        {"movement.slam_speed", &tuning.movement.slam_speed, 1, 100, "m/s"},

    };
}

Fields player_fields(Tuning& tuning) {
    return {
        {"player.health", &tuning.player.health, 1, 1000000, "health"},
        {"player.eye_height", &tuning.player.eye_height, 0.2, 4, "m"},
        {"player.pitch_limit", &tuning.player.pitch_limit, 0, 90, "degrees"},
        {"player.wading_drag", &tuning.player.wading_drag, 0, 10, "share"},
        {"player.slowest_wade", &tuning.player.slowest_wade, 0, 1, "share"},
        {"player.crouch_seconds", &tuning.player.crouch_seconds, 0.02, 2, "s"},
        {"player.plough_knock", &tuning.player.plough_knock, 0, 20, "m/s"},
        {"player.slam_radius", &tuning.player.slam_radius, 0, 50, "m"},
        {"player.slam_growth", &tuning.player.slam_growth, 0, 10, "m/m"},
        {"player.widest_slam", &tuning.player.widest_slam, 0, 50, "m"},
        {"player.slam_damage", &tuning.player.slam_damage, 0, 1000000, "health"},
        {"player.hit_stop_seconds", &tuning.player.hit_stop_seconds, 0, 0.5, "s"},
        {"player.hit_stop_time_scale", &tuning.player.hit_stop_time_scale, 0.02, 1, "share"},
        {"player.draw_seconds", &tuning.player.draw_seconds, 0, 5, "s"},
    };
}

Fields weapon_fields(Tuning& tuning) {
    return {
        {"rifle.damage", &tuning.rifle.damage, 0, 1000000, "health"},
        {"rifle.head_multiplier", &tuning.rifle.head_multiplier, 1, 100, "times"},
        {"rifle.shots_per_second", &tuning.rifle.shots_per_second, 0.1, 60, "shots"},
        {"rifle.pierce", &tuning.rifle.pierce, 1, 100, "husks"},
        {"rifle.rounds", &tuning.rifle.rounds, 1, 9999, "rounds"},
        {"rifle.reload_seconds", &tuning.rifle.reload_seconds, 0.05, 30, "s"},
        {"rifle.range", &tuning.rifle.range, 1, 2000, "m"},
        {"rifle.bullet_radius", &tuning.rifle.bullet_radius, 0, 1, "m"},
        {"rifle.spread", &tuning.rifle.spread, 0, 45, "degrees"},
        {"rifle.sighted_spread", &tuning.rifle.sighted_spread, 0, 45, "degrees"},
        {"rifle.spread_seconds", &tuning.rifle.spread_seconds, 0.01, 30, "s"},
        {"raygun.cells", &tuning.raygun.cells, 1, 9999, "cells"},
        {"raygun.cells_per_second", &tuning.raygun.cells_per_second, 0, 1000, "cells/s"},
        {"raygun.damage_per_second", &tuning.raygun.damage_per_second, 0, 1000000, "health/s"},
        {"raygun.range", &tuning.raygun.range, 1, 500, "m"},
        {"raygun.beam_radius", &tuning.raygun.beam_radius, 0, 1, "m"},
        {"raygun.scorch_spacing", &tuning.raygun.scorch_spacing, 0.05, 10, "m"},
        {"raygun.charge_seconds", &tuning.raygun.charge_seconds, 0.05, 30, "s"},
        {"raygun.recovery_seconds", &tuning.raygun.recovery_seconds, 0.05, 30, "s"},
        {"raygun.blast_cost", &tuning.raygun.blast_cost, 0, 1, "share"},
        {"raygun.blast_damage", &tuning.raygun.blast_damage, 0, 1000000, "health"},
        {"raygun.blast_radius", &tuning.raygun.blast_radius, 0.5, 50, "m"},
        {"raygun.blast_throw", &tuning.raygun.blast_throw, 0, 50, "m/s"},
        {"blade.reach", &tuning.blade.reach, 0.5, 20, "m"},
        {"blade.arc", &tuning.blade.arc, 10, 175, "degrees"},
        {"blade.swing_seconds", &tuning.blade.swing_seconds, 0.05, 5, "s"},
        {"blade.rest_seconds", &tuning.blade.rest_seconds, 0, 5, "s"},
        {"blade.drop", &tuning.blade.drop, 0, 1.5, "m"},
        {"blade.focus_time_scale", &tuning.blade.focus_time_scale, 0.02, 1, "share"},
        {"blade.heal", &tuning.blade.heal, 0, 1000000, "health"},
        {"blade.most_heal", &tuning.blade.most_heal, 0, 1000000, "health"},
        {"blade.restock", &tuning.blade.restock, 0, 1, "share"},
        {"pickups.ammunition_chance", &tuning.pickups.ammunition_chance, 0, 0.5, "share"},
        {"pickups.health_chance", &tuning.pickups.health_chance, 0, 0.5, "share"},
        {"pickups.ammunition", &tuning.pickups.ammunition, 0, 1, "share"},
        {"pickups.health", &tuning.pickups.health, 0, 1000000, "health"},
        {"pickups.reach", &tuning.pickups.reach, 0, 100, "m"},
        {"pickups.acceleration", &tuning.pickups.acceleration, 10, 1000, "m/s^2"},
        {"pickups.seconds", &tuning.pickups.seconds, 1, 600, "s"},
    };
}

Fields kind_fields(EnemyKind kind, KindTuning& tuning, const Fields& own) {
    Fields fields{
        {"health", &tuning.health, 1, 1000000, "health"},
        {"slowest", &tuning.slowest, 0, 25, "m/s"},
        {"fastest", &tuning.fastest, 0, 25, "m/s"},
        {"strikers", &tuning.strikers, 0, 100, "enemies"},
        {"attack_range", &tuning.attack_range, 0, kind == EnemyKind::caster ? 100.0 : 20.0, "m"},
        {"wind_up_seconds", &tuning.wind_up_seconds, 0.1, 5, "s"},
        {"rest_seconds", &tuning.rest_seconds, 0, 60, "s"},
        {"damage", &tuning.damage, 0, 1000000, "health"},
        {"points", &tuning.points, 0, 1000000, "points"},
    };
    if (kind != EnemyKind::husk) {
        fields.push_back({"first_wave", &tuning.first_wave, 1, 1000000, "waves"});
        fields.push_back({"most_alive", &tuning.most_alive, 0, 1000, "enemies"});
        fields.push_back({"share", &tuning.share, 0, 1, "share"});
    }
    for (TuningField& field : fields) field.key = std::string(name_of(kind)) + "." + field.key;
    fields.insert(fields.end(), own.begin(), own.end());
    return fields;
}

Fields husk_fields(Tuning& tuning) {
    return {
        {"husk.flankers", &tuning.husk.flankers, 0, 1, "share"},
        {"husk.veer", &tuning.husk.veer, 0, 0.8, "m/m"},
        {"husk.size_variation", &tuning.husk.size_variation, 0, 0.3, "share"},
        {"husk.lunge", &tuning.husk.lunge, 0, 20, "m/s"},
        {"husk.claw_reach", &tuning.husk.claw_reach, 0, 10, "m"},
        {"husk.claw_height", &tuning.husk.claw_height, 0, 10, "m"},
        {"husk.claw_radius", &tuning.husk.claw_radius, 0, 10, "m"},
        {"husk.stagger_knock", &tuning.husk.stagger_knock, 0, 20, "m/s"},
        {"husk.burst_radius", &tuning.husk.burst_radius, 0, 10, "m"},
        {"husk.burst_knock", &tuning.husk.burst_knock, 0, 20, "m/s"},
        {"husk.crawl_speed", &tuning.husk.crawl_speed, 0, 25, "m/s"},
    };
}

Fields leaper_fields(Tuning& tuning) {
    return {
        {"leaper.lead", &tuning.leaper.lead, 0, 1, "share"},
        {"leaper.arc", &tuning.leaper.arc, 0, 10, "m"},
        {"leaper.claw_radius", &tuning.leaper.claw_radius, 0, 10, "m"},
    };
}

Fields caster_fields(Tuning& tuning) {
    return {
        {"caster.stand_off", &tuning.caster.stand_off, 0, 100, "m"},
        {"caster.lead", &tuning.caster.lead, 0, 1, "share"},
        {"caster.bolt_speed", &tuning.caster.bolt_speed, 1, 100, "m/s"},
        {"caster.bolt_radius", &tuning.caster.bolt_radius, 0.05, 2, "m"},
        {"caster.bolt_seconds", &tuning.caster.bolt_seconds, 0.1, 30, "s"},
        {"caster.parry_margin", &tuning.caster.parry_margin, 0, 4, "m"},
    };
}

Fields brute_fields(Tuning& tuning) {
    return {
        {"brute.armour", &tuning.brute.armour, 0, 1, "share"},
        {"brute.girth", &tuning.brute.girth, 0, 4, "m"},
        {"brute.pound_radius", &tuning.brute.pound_radius, 0, 20, "m"},
        {"brute.pound_throw", &tuning.brute.pound_throw, 0, 50, "m/s"},
    };
}

Fields bomber_fields(Tuning& tuning) {
    return {
        {"bomber.blast_radius", &tuning.bomber.blast_radius, 0.5, 20, "m"},
        {"bomber.blast_damage", &tuning.bomber.blast_damage, 0, 1000000, "health"},
        {"bomber.blast_throw", &tuning.bomber.blast_throw, 0, 50, "m/s"},
        {"bomber.fuse_seconds", &tuning.bomber.fuse_seconds, 0.02, 5, "s"},
        {"bomber.cut_fuse_seconds", &tuning.bomber.cut_fuse_seconds, 0.02, 5, "s"},
        {"bomber.chain_links", &tuning.bomber.chain_links, 0, 6, "links"},
        {"bomber.chain_forks", &tuning.bomber.chain_forks, 0, 8, "enemies"},
        {"bomber.chain_shrink", &tuning.bomber.chain_shrink, 0.1, 1, "share"},
    };
}

Fields giant_fields(Tuning& tuning) {
    GiantTuning& giant = tuning.giant;
    Fields fields{
        {"giant.points", &giant.points, 0, 1000000, "points"},
        {"giant.cuts", &giant.cuts, 1, 1000, "cuts"},
        {"giant.neck_cuts", &giant.neck_cuts, 1, 1000, "cuts"},
        {"giant.heal", &giant.heal, 0, 1000000, "health"},
        {"giant.restock", &giant.restock, 0, 1, "share"},
        {"giant.distance", &giant.distance, 15, 200, "m"},
        {"giant.speed", &giant.speed, 0, 10, "m/s"},
        {"giant.kneeling_speed", &giant.kneeling_speed, 0, 5, "m/s"},
        {"giant.turn_rate", &giant.turn_rate, 1, 90, "degrees/s"},
        {"giant.ridden_pace", &giant.ridden_pace, 0, 1, "share"},
        {"giant.rest_seconds", &giant.rest_seconds, 0, 600, "s"},
        {"giant.patience", &giant.patience, 0, 600, "s"},
        {"giant.tolerance", &giant.tolerance, 0, 600, "s"},
        {"giant.provocation", &giant.provocation, 0, 600, "s"},
        {"giant.daze_damage", &giant.daze_damage, 1, 1000000, "health"},
        {"giant.daze_rest_seconds", &giant.daze_rest_seconds, 0, 600, "s"},
        {"giant.throw_speed", &giant.throw_speed, 0, 40, "m/s"},
        {"giant.helpless_seconds", &giant.helpless_seconds, 0, 2, "s"},
        {"giant.shake_wind_up_seconds", &giant.shake_wind_up_seconds, 0.5, 10, "s"},
        {"giant.shake_damage", &giant.shake_damage, 0, 1000000, "health"},
    };
    for (const auto& [name, blow] : {std::pair{"stomp", &giant.stomp}, std::pair{"smash", &giant.smash},
                                     std::pair{"roar", &giant.roar}, std::pair{"swat", &giant.swat}}) {
        const std::string key = std::string("giant.") + name;
        fields.push_back({key + "_wind_up_seconds", &blow->wind_up_seconds, 0.5, 10, "s"});
        fields.push_back({key + "_radius", &blow->radius, 0.5, 30, "m"});
        fields.push_back({key + "_damage", &blow->damage, 0, 1000000, "health"});
    }
    return fields;
}

Fields crowd_fields(Tuning& tuning) {
    return {
        {"crowd.radius", &tuning.crowd.radius, 0.1, 0.45, "m"},
        {"crowd.height", &tuning.crowd.height, 0.5, 4, "m"},
        {"crowd.acceleration", &tuning.crowd.acceleration, 1, 1000, "m/s^2"},
        {"crowd.turn_rate", &tuning.crowd.turn_rate, 0.5, 60, "rad/s"},
        {"crowd.headway", &tuning.crowd.headway, 0.05, 3, "m"},
        {"crowd.sidestep", &tuning.crowd.sidestep, 0, 1, "share"},
        {"crowd.gravity", &tuning.crowd.gravity, 1, 200, "m/s^2"},
        {"crowd.knock_drag", &tuning.crowd.knock_drag, 1, 60, "1/s"},
        {"crowd.claw_speed", &tuning.crowd.claw_speed, 0.1, 10, "m/s"},
        {"crowd.mount_speed", &tuning.crowd.mount_speed, 0.1, 10, "m/s"},
        {"crowd.heap_layer", &tuning.crowd.heap_layer, 0.5, 2, "m"},
        {"crowd.heap_slope", &tuning.crowd.heap_slope, 0.5, 10, "m/m"},
        {"crowd.full_rate_range", &tuning.crowd.full_rate_range, 4, 10000, "m"},
    };
}

Fields civilian_fields(Tuning& tuning) {
    return {
        {"civilians.per_destination", &tuning.civilians.per_destination, 0, 1000, "people"},
        {"civilians.fewest_destinations", &tuning.civilians.fewest_destinations, 0, 1000000, "destinations"},
        {"civilians.most", &tuning.civilians.most, 0, 250000, "people"},
        {"civilians.start_share", &tuning.civilians.start_share, 0, 1, "share"},
        {"civilians.start_radius", &tuning.civilians.start_radius, 1, 1000, "m"},
        {"civilians.destination_radius", &tuning.civilians.destination_radius, 0.01, 500, "m"},
        {"civilians.wait_chance", &tuning.civilians.wait_chance, 0, 1, "share"},
        {"civilians.shortest_wait", &tuning.civilians.shortest_wait, 0, 3600, "s"},
        {"civilians.longest_wait", &tuning.civilians.longest_wait, 0, 3600, "s"},
        {"civilians.slowest", &tuning.civilians.slowest, 0.2, 10, "m/s"},
        {"civilians.fastest", &tuning.civilians.fastest, 0.2, 10, "m/s"},
        {"civilians.slowest_run", &tuning.civilians.slowest_run, 0.2, 15, "m/s"},
        {"civilians.fastest_run", &tuning.civilians.fastest_run, 0.2, 15, "m/s"},
        {"civilians.acceleration", &tuning.civilians.acceleration, 0.5, 100, "m/s^2"},
        {"civilians.turn_rate", &tuning.civilians.turn_rate, 30, 3600, "degrees/s"},
        {"civilians.foresight", &tuning.civilians.foresight, 0.1, 10, "s"},
        {"civilians.personal_space", &tuning.civilians.personal_space, 0, 1, "m"},
        {"civilians.stuck_seconds", &tuning.civilians.stuck_seconds, 0.5, 600, "s"},
        {"civilians.fear_radius", &tuning.civilians.fear_radius, 0, 100, "m"},
        {"civilians.blast_fear_radius", &tuning.civilians.blast_fear_radius, 0, 200, "m"},
        {"civilians.calm_seconds", &tuning.civilians.calm_seconds, 0, 600, "s"},
    };
}

Fields run_fields(Tuning& tuning) {
    return {
        {"waves.sizes", &tuning.waves.sizes, 1, 10000000, "husks"},
        {"waves.growth", &tuning.waves.growth, 1, 10, "times"},
        {"waves.most_alive", &tuning.waves.most_alive, 1, largest_horde, "husks"},
        {"waves.density", &tuning.waves.density, 0.01, 1, "husks/m^2"},
        {"waves.first_delay", &tuning.waves.first_delay, 0, 600, "s"},
        {"waves.cleared_delay", &tuning.waves.cleared_delay, 0, 600, "s"},
        {"waves.spawn_seconds", &tuning.waves.spawn_seconds, 0, 600, "s"},
        {"waves.spawn_rate", &tuning.waves.spawn_rate, 1, 1000000, "husks/s"},
        {"waves.packs", &tuning.waves.packs, 1, 1000, "packs"},
        {"waves.largest_pack", &tuning.waves.largest_pack, 1, 2000, "husks"},
        {"waves.nearest_spawn", &tuning.waves.nearest_spawn, 8, 500, "m"},
        {"waves.furthest_spawn", &tuning.waves.furthest_spawn, 8, 500, "m"},
        {"waves.left_behind", &tuning.waves.left_behind, 30, 2000, "m"},
        {"waves.stragglers", &tuning.waves.stragglers, 0, 1, "share"},
        {"waves.straggler_seconds", &tuning.waves.straggler_seconds, 0, 600, "s"},
        {"waves.heal", &tuning.waves.heal, 0, 1000000, "health"},
        {"waves.warning_seconds", &tuning.waves.warning_seconds, 0, 10, "s"},
        {"waves.patience", &tuning.waves.patience, 1, 600, "s"},
        {"waves.giant_every", &tuning.waves.giant_every, 1, 1000000, "waves"},
        {"waves.escort", &tuning.waves.escort, 0, 1000, "husks"},
        {"director.surges", &tuning.director.surges, 1, 20, "surges"},
        {"director.peak_share", &tuning.director.peak_share, 0, 1, "share"},
        {"director.peak_seconds", &tuning.director.peak_seconds, 0, 600, "s"},
        {"director.shortest_rest", &tuning.director.shortest_rest, 0, 600, "s"},
        {"director.longest_rest", &tuning.director.longest_rest, 0, 600, "s"},
        {"director.hurt_stress", &tuning.director.hurt_stress, 0, 100, "stress"},
        {"director.crowd_stress", &tuning.director.crowd_stress, 0, 100, "stress/s"},
        {"director.calm_seconds", &tuning.director.calm_seconds, 0.1, 600, "s"},
        {"director.calm", &tuning.director.calm, 0, 1, "stress"},
        {"director.overwhelmed", &tuning.director.overwhelmed, 0, 1, "stress"},
        {"score.head_bonus", &tuning.score.head_bonus, 0, 1000000, "points"},
        {"score.highest_multiplier", &tuning.score.highest_multiplier, 1, 100, "times"},
        {"score.gain", &tuning.score.gain, 0, 10, "times"},
        {"score.beat_seconds", &tuning.score.beat_seconds, 0.02, 10, "s"},
        {"score.wear", &tuning.score.wear, 0, 1, "share"},
        {"score.recovery", &tuning.score.recovery, 0, 10, "share/s"},
        {"score.decay", &tuning.score.decay, 0, 10, "1/s"},
        {"score.hurt_loss", &tuning.score.hurt_loss, 0, 1, "share"},
        {"score.wave", &tuning.score.wave, 0, 1000000, "points"},
        {"arena.sink_seconds", &tuning.arena.sink_seconds, 0.5, 30, "s"},
        {"arena.rise_seconds", &tuning.arena.rise_seconds, 1, 30, "s"},
        {"arena.swell", &tuning.arena.swell, 0, 2, "m"},
        {"bot.turn_rate", &tuning.bot.turn_rate, 10, 10000, "degrees/s"},
        {"bot.reaction_seconds", &tuning.bot.reaction_seconds, 0, 1, "s"},
        {"bot.aim_error", &tuning.bot.aim_error, 0, 45, "degrees"},
        {"bot.retreat_distance", &tuning.bot.retreat_distance, 0, 100, "m"},
    };
}

Fields vr_fields(VrTuning& vr) {
    return {
        {"vr.blade_length", &vr.blade_length, 0.3, 5, "m"},
        {"vr.cut_speed", &vr.cut_speed, 0, 50, "m/s"},
        {"vr.shortest_stroke", &vr.shortest_stroke, 0, 2, "m"},
        {"vr.parry_reach", &vr.parry_reach, 0, 3, "m"},
        {"vr.long_edge", &vr.long_edge, 0, 10, "times"},
        {"vr.rounds", &vr.rounds, 0.01, 10, "times"},
        {"vr.reload", &vr.reload, 0.1, 10, "times"},
        {"vr.wave_size", &vr.wave_size, 0.01, 10, "times"},
        {"vr.wave_growth", &vr.wave_growth, 0, 1, "share"},
        {"vr.front", &vr.front, 0, 360, "degrees"},
        {"vr.ambush_seconds", &vr.ambush_seconds, 0, 600, "s"},
        {"vr.enemy_speed", &vr.enemy_speed, 0.1, 3, "times"},
        {"vr.wind_up", &vr.wind_up, 0.1, 10, "times"},
        {"vr.strikers", &vr.strikers, 0, 10, "times"},
        {"vr.damage", &vr.damage, 0, 100, "times"},
        {"vr.casters", &vr.casters, 0, 10, "times"},
        {"vr.grip_reach", &vr.grip_reach, 0.01, 2, "m"},
        {"vr.fastest_fling", &vr.fastest_fling, 0, 50, "m/s"},
        {"vr.longest_lean", &vr.longest_lean, 0.1, 5, "m"},
        {"vr.fade_depth", &vr.fade_depth, 0.01, 1, "m"},
        {"vr.duck_height", &vr.duck_height, 0, 3, "m"},
    };
}

}  // namespace

std::vector<TuningField> fields_of(Tuning& tuning) {
    Fields all;
    for (const Fields& some :
         {movement_fields(tuning), player_fields(tuning), weapon_fields(tuning),
          kind_fields(EnemyKind::husk, tuning.husk, husk_fields(tuning)),
          kind_fields(EnemyKind::leaper, tuning.leaper, leaper_fields(tuning)),
          kind_fields(EnemyKind::caster, tuning.caster, caster_fields(tuning)),
          kind_fields(EnemyKind::brute, tuning.brute, brute_fields(tuning)),
          kind_fields(EnemyKind::bomber, tuning.bomber, bomber_fields(tuning)), giant_fields(tuning),
          crowd_fields(tuning), civilian_fields(tuning), run_fields(tuning), upgrade_fields(tuning.upgrades),
          difficulty_fields(tuning, Difficulty::easy), difficulty_fields(tuning, Difficulty::normal),
          difficulty_fields(tuning, Difficulty::hard), vr_fields(tuning.vr)}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

std::vector<TuningOrder> orders_of(const Tuning& tuning) {
    return {
        {"husk.slowest", tuning.husk.slowest, "husk.fastest", tuning.husk.fastest},
        {"leaper.slowest", tuning.leaper.slowest, "leaper.fastest", tuning.leaper.fastest},
        {"caster.slowest", tuning.caster.slowest, "caster.fastest", tuning.caster.fastest},
        {"brute.slowest", tuning.brute.slowest, "brute.fastest", tuning.brute.fastest},
        {"bomber.slowest", tuning.bomber.slowest, "bomber.fastest", tuning.bomber.fastest},
        {"director.shortest_rest", tuning.director.shortest_rest, "director.longest_rest",
         tuning.director.longest_rest},
        {"civilians.shortest_wait", tuning.civilians.shortest_wait, "civilians.longest_wait",
         tuning.civilians.longest_wait},
        {"civilians.slowest", tuning.civilians.slowest, "civilians.fastest", tuning.civilians.fastest},
        {"civilians.slowest_run", tuning.civilians.slowest_run, "civilians.fastest_run",
         tuning.civilians.fastest_run},
        {"waves.nearest_spawn", tuning.waves.nearest_spawn, "waves.furthest_spawn",
         tuning.waves.furthest_spawn},
        {"player.eye_height", tuning.player.eye_height, "movement.height", tuning.movement.height},
        {"movement.crouch_height", tuning.movement.crouch_height, "movement.height", tuning.movement.height},
        {"movement.radius", tuning.movement.radius, "half of movement.crouch_height",
         0.5f * tuning.movement.crouch_height},
    };
}

}  // namespace swathe::game
