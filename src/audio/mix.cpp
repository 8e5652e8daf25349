#include "audio/mix.hpp"

#include <array>

namespace swathe::audio {
namespace {

using enum Priority;

// The horde's loops have a long reach because distance is already counted in their gain.
// clang-format off
constexpr std::array<Mix, forge::sound_count> mixes{{
    // sound                priority   dB  reach voices rest reverb pitch
    {Sound::rifle,          player,   -24,    0,   12,   1,  0.30f, 0.035f},
    {Sound::low_ammo,       player,   -35,    0,    3,   1,  0.05f, 0.0f},
    {Sound::reload_start,   player,   -41,    0,    2,   1,  0.10f, 0.03f},
    {Sound::magazine_out,   player,   -35,    0,    2,   1,  0.15f, 0.02f},
    {Sound::magazine_in,    player,   -31,    0,    2,   1,  0.15f, 0.02f},
    {Sound::bolt,           player,   -30,    0,    2,   1,  0.15f, 0.02f},
    {Sound::rifle_draw,     player,   -34,    0,    3,   4,  0.15f, 0.02f},
    {Sound::sights_up,      player,   -39,    0,    3,   4,  0.05f, 0.02f},
    {Sound::sights_down,    player,   -41,    0,    3,   4,  0.05f, 0.02f},
    {Sound::dry_click,      player,   -35,    0,    3,   4,  0.10f, 0.02f},
    {Sound::casing,         combat,   -36,    3,    8,   3,  0.15f, 0.06f},
    {Sound::slate_hit,      combat,   -29,    9,    6,   1,  0.25f, 0.10f},
    {Sound::metal_hit,      combat,   -27,   12,    6,   2,  0.25f, 0.10f},
    {Sound::head_hit,       combat,   -25,   20,    4,   3,  0.25f, 0.03f},
    {Sound::hit_confirm,    player,   -39,    0,    3,   3,  0.0f,  0.02f},
    {Sound::kill_confirm,   player,   -34,    0,    3,   4,  0.05f, 0.01f},

    {Sound::ray_gun_draw,   player,   -33,    0,    3,   4,  0.20f, 0.02f},
    {Sound::beam_start,     player,   -25,    0,    4,   4,  0.30f, 0.03f},
    {Sound::beam,           player,   -23,    0,    2,   0,  0.20f, 0.01f},
    {Sound::beam_stop,      player,   -30,    0,    3,   4,  0.25f, 0.03f},
    {Sound::beam_burn,      player,   -30,    8,    2,   0,  0.20f, 0.04f},
    {Sound::beam_cut,       combat,   -24,   12,    6,   3,  0.25f, 0.10f},
    {Sound::charge_start,   player,   -32,    0,    3,   4,  0.15f, 0.03f},
    {Sound::charge,         player,   -27,    0,    2,   0,  0.20f, 0.0f},
    {Sound::charge_full,    player,   -27,    0,    2,   8,  0.35f, 0.0f},
    {Sound::fizzle,         player,   -30,    0,    3,   4,  0.20f, 0.04f},
    {Sound::discharge,      blast,    -24,    0,    3,  60,  0.35f, 0.03f},
    {Sound::blast,          blast,    -18,   20,    3,  60,  0.55f, 0.05f},
    {Sound::blast_tail,     blast,    -20,    0,    3,  60,  0.30f, 0.06f},
    {Sound::recovery,       player,   -30,    0,    2,   8,  0.15f, 0.02f},
    {Sound::recovered,      player,   -30,    0,    3,   8,  0.15f, 0.02f},

    {Sound::blade_draw,     player,   -32,    0,    2,   4,  0.25f, 0.02f},
    {Sound::blade_holster,  player,   -34,    0,    2,   4,  0.15f, 0.02f},
    {Sound::blade_swing,    player,   -30,    0,    5,   1,  0.15f, 0.05f},
    {Sound::dash_slash,     player,   -26,    0,    3,   8,  0.35f, 0.03f},
    {Sound::cut,            player,   -23,    0,    5,   6,  0.30f, 0.05f},
    {Sound::shear,          player,   -27,    0,    2,   0,  0.25f, 0.04f},
    {Sound::great_cut,      player,   -26,    0,    3,  12,  0.45f, 0.03f},
    {Sound::blade_wall,     player,   -28,    5,    4,   6,  0.35f, 0.05f},
    {Sound::sizzle,         combat,   -34,    4,    4,  10,  0.10f, 0.10f},
    {Sound::restock,        player,   -37,    0,    2,  15,  0.05f, 0.0f},
    {Sound::focus_in,       player,   -31,    0,    2,   4,  0.45f, 0.0f},
    {Sound::focus,          player,   -40,    0,    1,   0,  0.20f, 0.0f},
    {Sound::focus_out,      player,   -34,    0,    2,   4,  0.25f, 0.0f},
    {Sound::blade_rush,     player,   -26,    0,    1,   0,  0.15f, 0.0f},
    {Sound::parry,          player,   -23,    3,    4,   3,  0.35f, 0.03f},
    {Sound::scrape,         player,   -29,    3,    1,   0,  0.25f, 0.0f},

    {Sound::spawn_warning,  warning,  -28,   25,    3,  30,  0.35f, 0.01f},
    {Sound::spawn,          combat,   -29,   12,    4,   8,  0.35f, 0.10f},
    {Sound::wind_up,        warning,  -24,    6,    6,   0,  0.10f, 0.03f},
    {Sound::strike,         warning,  -29,    4,    4,   0,  0.10f, 0.08f},
    {Sound::strike_landed,  warning,  -25,    4,    4,   2,  0.20f, 0.06f},
    {Sound::burst,          combat,   -24,   11,   12,   2,  0.30f, 0.10f},
    {Sound::crash,          combat,   -21,   20,    4,  24,  0.45f, 0.06f},
    {Sound::burn_out,       combat,   -30,   14,    3,  10,  0.30f, 0.10f},
    {Sound::collapse,       combat,   -26,    9,    6,   3,  0.25f, 0.10f},
    {Sound::thud,           combat,   -29,    5,    6,   3,  0.20f, 0.12f},
    {Sound::husk_step,      bed,      -36,    3,    8,   0,  0.15f, 0.12f},
    {Sound::husk_chatter,   bed,      -34,    4,    6,  20,  0.25f, 0.12f},
    {Sound::horde_skitter,  bed,      -32, 1000,    4,   0,  0.15f, 0.06f},
    {Sound::horde_rumble,   bed,      -34, 1000,    4,   0,  0.10f, 0.06f},

    {Sound::leaper_spawn,   combat,   -27,   16,    3,  30,  0.30f, 0.04f},
    {Sound::leaper_wind_up, warning,  -25,   12,    4,   0,  0.10f, 0.02f},
    {Sound::leap,           warning,  -26,   10,    4,   3,  0.15f, 0.05f},
    {Sound::leaper_strike,  warning,  -27,    5,    3,   3,  0.20f, 0.06f},
    {Sound::leaper_death,   combat,   -26,   14,    3,   8,  0.25f, 0.08f},

    {Sound::caster_spawn,   combat,   -27,   22,    3,  30,  0.45f, 0.01f},
    {Sound::caster_wind_up, warning,  -26,   24,    4,   0,  0.20f, 0.01f},
    {Sound::bolt_fired,     warning,  -26,   22,    4,   3,  0.30f, 0.04f},
    {Sound::bolt_flight,    warning,  -29,    4,    3,   0,  0.10f, 0.02f},
    {Sound::bolt_wall,      combat,   -26,    7,    4,   3,  0.25f, 0.08f},
    {Sound::bolt_hit,       player,   -27,    0,    3,   6,  0.10f, 0.04f},
    {Sound::bolt_cut,       player,   -26,    0,    3,   4,  0.35f, 0.01f},
    {Sound::caster_death,   combat,   -26,   20,    3,   8,  0.35f, 0.05f},

    {Sound::brute_spawn,    combat,   -27,   22,    3,  30,  0.35f, 0.05f},
    {Sound::brute_wind_up,  warning,  -25,    9,    3,   0,  0.10f, 0.02f},
    {Sound::pound,          warning,  -24,   10,    4,   6,  0.45f, 0.05f},
    {Sound::ricochet,       warning,  -30,   18,    6,   5,  0.25f, 0.08f},
    {Sound::brute_death,    warning,  -26,   12,    3,  10,  0.35f, 0.05f},

    {Sound::bomber_spawn,   combat,   -29,   16,    3,  30,  0.30f, 0.01f},
    {Sound::bomber_wind_up, warning,  -25,    9,    4,   0,  0.10f, 0.01f},
    {Sound::bomber_death,   combat,   -26,   14,    3,   8,  0.25f, 0.05f},
    {Sound::fuse,           warning,  -29,    6,    2,   0,  0.10f, 0.0f},
    {Sound::explosion,      warning,  -23,   14,    4,   8,  0.45f, 0.06f},
    {Sound::chain_blast,    warning,  -25,   16,    8,   3,  0.35f, 0.12f},
    {Sound::boom,           blast,    -27,   14,    2, 150,  0.50f, 0.06f},

    {Sound::giant_arrival,  blast,    -24,   80,    1, 120,  0.55f, 0.0f},
    {Sound::giant_step,     warning,  -28,   25,    4,   8,  0.45f, 0.05f},
    {Sound::giant_wind_up,  warning,  -26,   40,    2,   8,  0.25f, 0.02f},
    {Sound::giant_wound,    player,   -26,   12,    3,   8,  0.40f, 0.06f},
    {Sound::giant_sever,    blast,    -24,   25,    2,  30,  0.50f, 0.04f},
    {Sound::giant_fall,     blast,    -22,   60,    1, 120,  0.55f, 0.0f},

    {Sound::footstep,       player,   -42,    0,    6,   4,  0.15f, 0.06f},
    {Sound::jump,           player,   -38,    0,    3,   1,  0.15f, 0.04f},
    {Sound::air_jump,       player,   -32,    0,    3,   1,  0.20f, 0.04f},
    {Sound::landing,        player,   -33,    0,    3,   4,  0.20f, 0.05f},
    {Sound::hard_landing,   player,   -29,    0,    2,   4,  0.30f, 0.04f},
    {Sound::hurt,           player,   -27,    0,    4,   8,  0.10f, 0.04f},
    {Sound::heal,           player,   -33,    0,    2,  30,  0.25f, 0.0f},
    {Sound::death,          player,   -23,    0,    1,   1,  0.40f, 0.0f},
    {Sound::pickup_drop,    combat,   -30,   10,    4,   6,  0.25f, 0.02f},
    {Sound::pickup_take,    player,   -32,    0,    4,   4,  0.10f, 0.02f},
    {Sound::flourish,       player,   -39,    0,    3,  12,  0.20f, 0.0f},

    {Sound::dash,           player,   -28,    0,    3,   1,  0.20f, 0.04f},
    {Sound::dash_ready,     player,   -39,    0,    2,   4,  0.05f, 0.0f},
    {Sound::slide_start,    player,   -33,    0,    3,  12,  0.15f, 0.05f},
    {Sound::slide,          player,   -34,    0,    2,   0,  0.10f, 0.04f},
    {Sound::wall_catch,     player,   -34,    0,    3,   8,  0.20f, 0.04f},
    {Sound::wall_skim,      player,   -39,    0,    2,   0,  0.10f, 0.04f},
    {Sound::wall_run_up,    player,   -33,    0,    3,   8,  0.20f, 0.04f},
    {Sound::wall_step,      player,   -38,    0,    5,   4,  0.20f, 0.06f},
    {Sound::wall_jump,      player,   -32,    0,    3,   1,  0.25f, 0.04f},
    {Sound::climb_grab,     player,   -35,    0,    3,   8,  0.15f, 0.04f},
    {Sound::climb_grip,     player,   -39,    0,    5,   4,  0.15f, 0.06f},
    {Sound::mantle,         player,   -34,    0,    3,   8,  0.15f, 0.03f},
    {Sound::slam_dive,      player,   -30,    0,    3,   8,  0.20f, 0.03f},
    {Sound::ground_slam,    player,   -25,    0,    3,   8,  0.40f, 0.04f},
    {Sound::shock_wave,     player,   -26,    0,    2,   8,  0.50f, 0.04f},

    {Sound::jump_pad,       player,   -28,    0,    3,   8,  0.30f, 0.03f},
    {Sound::respawn,        player,   -30,    0,    2,   8,  0.35f, 0.0f},
    {Sound::checkpoint,     player,   -30,    0,    3,   8,  0.30f, 0.0f},
    {Sound::finish,         player,   -25,    0,    2,  30,  0.45f, 0.0f},

    {Sound::detonation,     combat,   -23,   16,    6,   4,  0.35f, 0.08f},
    {Sound::arc,            combat,   -27,   14,    4,   5,  0.20f, 0.10f},
    {Sound::rebound,        combat,   -31,   14,    4,   5,  0.25f, 0.08f},
    {Sound::prism,          player,   -33,    0,    1,   0,  0.25f, 0.0f},
    {Sound::crescent,       player,   -29,    0,    3,   8,  0.35f, 0.03f},
    {Sound::well,           player,   -27,   18,    2,  20,  0.40f, 0.0f},
    {Sound::flame,          combat,   -31,    6,    4,   9,  0.15f, 0.10f},
    {Sound::revival,        player,   -24,    0,    1,  60,  0.45f, 0.0f},

    {Sound::menu_move,      player,   -39,    0,    4,   1,  0.0f,  0.0f},
    {Sound::menu_adjust,    player,   -40,    0,    4,   1,  0.0f,  0.0f},
    {Sound::menu_accept,    player,   -34,    0,    3,   1,  0.0f,  0.0f},
    {Sound::menu_back,      player,   -36,    0,    3,   1,  0.0f,  0.0f},
    {Sound::menu_refuse,    player,   -35,    0,    2,   1,  0.0f,  0.0f},
    {Sound::menu_start,     player,   -29,    0,    2,   1,  0.0f,  0.0f},
    {Sound::new_best,       player,   -29,    0,    1,   1,  0.0f,  0.0f},
    {Sound::upgrades_offered, player,   -32,    0,    1,  30,  0.30f, 0.0f},
    {Sound::upgrade_taken,  player,   -28,    0,    1,  30,  0.30f, 0.0f},

    {Sound::wave_start,     player,   -24,    0,    2,  30,  0.50f, 0.0f},
    {Sound::wave_cleared,   player,   -26,    0,    2,  30,  0.50f, 0.0f},
    {Sound::blocks_unlock,  player,   -28,    0,    2,  30,  0.50f, 0.04f},
    {Sound::blocks_sinking, player,   -30,    0,    1,   0,  0.45f, 0.0f},
    {Sound::blocks_rising,  player,   -29,    0,    1,   0,  0.45f, 0.0f},
    {Sound::blocks_settled, player,   -26,    0,    2,  30,  0.55f, 0.03f},
    {Sound::wind,           player,   -43,    0,    1,   0,  0.0f,  0.0f},
}};
// clang-format on

constexpr bool lists_every_sound_in_order() {
    for (std::size_t i = 0; i < mixes.size(); ++i) {
        if (mixes[i].sound != static_cast<Sound>(i)) return false;
    }
    return true;
}
static_assert(lists_every_sound_in_order());

constexpr int voices_in_all() {
    int voices = 0;
    for (const Mix& mix : mixes) voices += mix.voices;
    return voices;
}
static_assert(voices_in_all() <= most_sources);

}  // namespace

Side Mix::side() const {
    const bool of_the_rifle = sound <= Sound::dry_click;
    const bool of_the_ray_gun =
        sound >= Sound::ray_gun_draw && sound <= Sound::recovered && sound != Sound::blast_tail;
    if (has_place()) return Side::neither;
    if (of_the_rifle || of_the_ray_gun || sound == Sound::prism) return Side::gun;
    const bool of_the_edge = sound >= Sound::dash_slash && sound <= Sound::great_cut;
    return of_the_edge || sound == Sound::blade_rush || sound == Sound::bolt_cut ? Side::blade
                                                                                 : Side::neither;
}

const Mix& mix_of(Sound sound) {
    return mixes[static_cast<std::size_t>(sound)];
}

}  // namespace swathe::audio
