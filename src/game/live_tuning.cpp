#include "game/live_tuning.hpp"

#include <algorithm>
#include <cmath>

#include "core/time.hpp"
#include "game/upgrades/catalogue.hpp"

namespace swathe::game {
namespace {

void scale_count(int& count, float factor) {
    count = static_cast<int>(std::lround(static_cast<float>(count) * factor));
}

std::array<KindTuning*, 5> kinds_of(Tuning& tuning) {
    return {&tuning.husk, &tuning.leaper, &tuning.caster, &tuning.brute, &tuning.bomber};
}

// What there was any of stays.
void thin_out(int& count, float factor) {
    const int fewest = std::min(count, 1);
    scale_count(count, factor);
    count = std::max(count, fewest);
}

void apply_difficulty(Tuning& tuning, const DifficultyTuning& difficulty, int wave) {
    constexpr float fastest = 25.0f;  // m/s that the crowd can steer at
    constexpr int last_to_grow = 30;  // wave; by then one blow kills
    const auto grown_by = [&](float growth, int which) {
        return 1.0f + growth * static_cast<float>(std::clamp(which, 1, last_to_grow) - 1);
    };
    const auto grown = [&](float growth) { return grown_by(growth, wave); };
    const float damage = difficulty.damage * (1.0f - tuning.upgrades.plating_share);
    const float haste = grown(difficulty.haste_growth);
    for (KindTuning* kind : kinds_of(tuning)) {
        kind->damage *= damage * grown(difficulty.damage_growth);
        scale_count(kind->strikers, difficulty.strikers * grown(difficulty.strikers_growth));
        kind->wind_up_seconds *= difficulty.wind_up / haste;
        kind->slowest = std::min(kind->slowest * difficulty.speed * haste, fastest);
        kind->fastest = std::min(kind->fastest * difficulty.speed * haste, fastest);
        kind->first_wave += difficulty.waves_later;
        kind->share *= difficulty.others;
        scale_count(kind->most_alive, difficulty.others);
    }
    GiantTuning& giant = tuning.giant;
    // Its blows are tuned for the wave in which it first comes.
    const float since_the_first = std::max(
        grown(difficulty.damage_growth) / grown_by(difficulty.damage_growth, tuning.waves.giant_every), 1.0f);
    for (float* blow : {&giant.stomp.damage, &giant.smash.damage, &giant.roar.damage, &giant.swat.damage,
                        &giant.shake_damage})
        *blow *= damage * since_the_first;
    tuning.pickups.ammunition_chance *= difficulty.pickups;
    tuning.pickups.health_chance *= difficulty.pickups;
    for (float* health : {&tuning.blade.heal, &tuning.blade.most_heal, &tuning.waves.heal})
        *health *= difficulty.healing;
}

// Those that only change a number. Powers does the rest.
void apply_upgrades(Tuning& tuning) {
    constexpr float widest_swing = 330.0f;  // degrees; a whole turn would end on neither side
    const UpgradeTuning& upgrades = tuning.upgrades;

    RifleTuning& rifle = tuning.rifle;
    rifle.shots_per_second =
        std::min(rifle.shots_per_second * (1.0f + upgrades.overclock_gain), float{ticks_per_second});
    scale_count(rifle.rounds, 1.0f + upgrades.overclock_gain);
    rifle.pierce += upgrades.overclock_pierce;

    RayGunTuning& raygun = tuning.raygun;
    for (float* cost :
         {&raygun.charge_seconds, &raygun.recovery_seconds, &raygun.blast_cost, &raygun.cells_per_second})
        *cost *= 1.0f - upgrades.capacitor_saving;

    tuning.blade.arc += std::min(upgrades.whirlwind_arc, std::max(widest_swing - tuning.blade.arc, 0.0f));
    tuning.blade.reach += upgrades.long_edge_reach;
    tuning.vr.blade_length += upgrades.long_edge_reach;
    tuning.movement.air_jumps += upgrades.thruster_jumps;

    for (float* value :
         {&tuning.pickups.ammunition_chance, &tuning.pickups.health_chance, &tuning.pickups.reach})
        *value *= 1.0f + upgrades.scavenger_gain;
    for (float* radius : {&raygun.blast_radius, &tuning.player.slam_radius, &tuning.player.slam_growth,
                          &tuning.player.widest_slam})
        *radius *= 1.0f + upgrades.amplifier_gain;
}

}  // namespace

Tuning tuned_for_melee(Tuning tuning) {
    constexpr float arm = 0.6f;          // m
    constexpr float brutes_hide = 0.4f;  // m from its centre
    const VrTuning& vr = tuning.vr;
    tuning.blade.reach = arm + vr.blade_length;
    tuning.upgrades.long_edge_reach *= vr.long_edge;
    thin_out(tuning.rifle.rounds, vr.rounds);
    tuning.rifle.reload_seconds *= vr.reload;

    WaveTuning& waves = tuning.waves;
    const auto first = static_cast<float>(waves.sizes.front());
    for (int& size : waves.sizes)
        thin_out(size, vr.wave_size * std::pow(static_cast<float>(size) / first, vr.wave_growth - 1.0f));
    waves.growth = std::pow(waves.growth, vr.wave_growth);
    thin_out(waves.escort, vr.wave_size);

    for (KindTuning* kind : kinds_of(tuning)) {
        kind->slowest *= vr.enemy_speed;
        kind->fastest *= vr.enemy_speed;
        kind->wind_up_seconds *= vr.wind_up;
        kind->damage *= vr.damage;
        thin_out(kind->strikers, vr.strikers);
    }
    for (float* value : {&tuning.leaper.attack_range, &tuning.caster.attack_range, &tuning.caster.stand_off,
                         &tuning.caster.bolt_speed})
        *value *= vr.enemy_speed;
    tuning.caster.share *= vr.casters;
    scale_count(tuning.caster.most_alive, vr.casters);
    tuning.bomber.cut_fuse_seconds *= vr.wind_up;
    for (KindTuning* kind : std::array<KindTuning*, 2>{&tuning.husk, &tuning.brute})
        kind->attack_range = std::min(kind->attack_range, tuning.blade.reach + brutes_hide);
    return tuning;
}

void retune(Tuning& live, const Tuning& given, Difficulty difficulty, int wave, const Ranks& ranks) {
    live = given;
    live.upgrades = at_ranks(given.upgrades, ranks);
    apply_difficulty(live, given.of(difficulty), wave);
    apply_upgrades(live);
}

}  // namespace swathe::game
