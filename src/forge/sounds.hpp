#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace swathe::forge {

inline constexpr int sound_sample_rate = 48000;

enum class Sound : std::uint8_t {
    // The rifle and what it hits.
    rifle,
    low_ammo,
    reload_start,
    magazine_out,
    magazine_in,
    bolt,
    rifle_draw,
    sights_up,
    sights_down,
    dry_click,
    casing,
    slate_hit,
    metal_hit,
    head_hit,
    hit_confirm,
    kill_confirm,
    // The ray gun.
    ray_gun_draw,
    beam_start,
    beam,
    beam_stop,
    beam_burn,
    beam_cut,
    charge_start,
    charge,
    charge_full,
    fizzle,
    discharge,
    blast,
    blast_tail,
    recovery,
    recovered,
    // The blade.
    blade_draw,
    blade_holster,
    blade_swing,
    dash_slash,
    cut,
    shear,
    great_cut,
    blade_wall,
    sizzle,
    restock,
    focus_in,
    focus,
    focus_out,
    // The blade in a tracked hand.
    blade_rush,
    parry,
    scrape,
    // Husks.
    spawn_warning,
    spawn,
    wind_up,
    strike,
    strike_landed,
    burst,
    crash,
    burn_out,
    collapse,
    thud,
    husk_step,
    husk_chatter,
    horde_skitter,
    horde_rumble,
    // Leapers.
    leaper_spawn,
    leaper_wind_up,
    leap,
    leaper_strike,
    leaper_death,
    // Casters and their bolts.
    caster_spawn,
    caster_wind_up,
    bolt_fired,
    bolt_flight,
    bolt_wall,
    bolt_hit,
    bolt_cut,
    caster_death,
    // Brutes.
    brute_spawn,
    brute_wind_up,
    pound,
    ricochet,
    brute_death,
    // Bombers.
    bomber_spawn,
    bomber_wind_up,
    bomber_death,
    fuse,
    explosion,
    chain_blast,
    boom,
    // The giant.
    giant_arrival,
    giant_step,
    giant_wind_up,
    giant_wound,
    giant_sever,
    giant_fall,
    // The player.
    footstep,
    jump,
    air_jump,
    landing,
    hard_landing,
    hurt,
    heal,
    death,
    pickup_drop,
    pickup_take,
    flourish,
    // The player's moves.
    dash,
    dash_ready,
    slide_start,
    slide,
    wall_catch,
    wall_skim,
    wall_run_up,
    wall_step,
    wall_jump,
    climb_grab,
    climb_grip,
    mantle,
    slam_dive,
    ground_slam,
    shock_wave,
    // The course.
    jump_pad,
    respawn,
    checkpoint,
    finish,
    // What upgrades do.
    detonation,
    arc,
    rebound,
    prism,
    crescent,
    well,
    flame,
    revival,
    // Menus, and choosing an upgrade.
    menu_move,
    menu_adjust,
    menu_accept,
    menu_back,
    menu_refuse,
    menu_start,
    new_best,
    upgrades_offered,
    upgrade_taken,
    // The arena.
    wave_start,
    wave_cleared,
    blocks_unlock,
    blocks_sinking,
    blocks_rising,
    blocks_settled,
    wind,
};
inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::wind) + 1;

// magazine_out, magazine_in and bolt begin with the movement that leads to their click.
inline constexpr float reload_lead_in = 0.1f;  // s

// How long those that lead up to something take to get there, at their own pitch.
inline constexpr float husk_wind_up_seconds = 0.5f;
inline constexpr float leaper_wind_up_seconds = 0.55f;
inline constexpr float caster_wind_up_seconds = 0.9f;
inline constexpr float brute_wind_up_seconds = 0.9f;
inline constexpr float bomber_wind_up_seconds = 1.0f;
inline constexpr float giant_wind_up_seconds = 1.4f;
inline constexpr float well_seconds = 1.4f;
inline constexpr float spawn_warning_seconds = 1.2f;

// One variant of a sound. All have the same peak, so how loud each is played is left to the mix.
struct Take {
    std::vector<std::int16_t> samples;  // interleaved
    int channels = 1;                   // 1 for a sound with a place in the world, 2 for one without
    bool loops = false;

    [[nodiscard]] std::size_t frames() const { return samples.size() / channels; }
};

[[nodiscard]] std::string_view name_of(Sound sound);

// Every variant of a sound, the same each time.
[[nodiscard]] std::vector<Take> make_takes(Sound sound);

// The takes of every Sound, in order. They are made on several threads.
using SoundBank = std::vector<std::vector<Take>>;
[[nodiscard]] SoundBank make_sound_bank();

}  // namespace swathe::forge
