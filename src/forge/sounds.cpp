#include "forge/sounds.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <thread>
#include <utility>

#include "forge/sound/recipes.hpp"

namespace swathe::forge {
namespace {

struct Entry {
    Sound sound;
    std::string_view name;
    void (*recipe)(sound::Track&);
    int variants;
    sound::Format format;
};

constexpr int mono = 1;
constexpr int stereo = 2;

// The more often a sound is heard, the more variants it needs. Notes have no spread, to stay in tune.
constexpr std::array<Entry, sound_count> catalogue{{
    {Sound::rifle, "rifle", sound::rifle, 6, {stereo, 0.07f}},
    {Sound::low_ammo, "low_ammo", sound::low_ammo, 3, {stereo, 0.02f}},
    {Sound::reload_start, "reload_start", sound::reload_start, 2, {stereo, 0.05f}},
    {Sound::magazine_out, "magazine_out", sound::magazine_out, 2, {stereo, 0.05f}},
    {Sound::magazine_in, "magazine_in", sound::magazine_in, 2, {stereo, 0.05f}},
    {Sound::bolt, "bolt", sound::bolt, 2, {stereo, 0.05f}},
    {Sound::rifle_draw, "rifle_draw", sound::rifle_draw, 3, {stereo, 0.05f}},
    {Sound::sights_up, "sights_up", sound::sights_up, 3, {stereo, 0.04f}},
    {Sound::sights_down, "sights_down", sound::sights_down, 3, {stereo, 0.05f}},
    {Sound::dry_click, "dry_click", sound::dry_click, 3, {stereo, 0.04f}},
    {Sound::casing, "casing", sound::casing, 6, {mono, 0.03f}},
    {Sound::slate_hit, "slate_hit", sound::slate_hit, 6, {mono, 0.15f}},
    {Sound::metal_hit, "metal_hit", sound::metal_hit, 6, {mono, 0.15f}},
    {Sound::head_hit, "head_hit", sound::head_hit, 4, {mono, 0.04f}},
    {Sound::hit_confirm, "hit_confirm", sound::hit_confirm, 3, {stereo, 0.02f}},
    {Sound::kill_confirm, "kill_confirm", sound::kill_confirm, 3, {stereo, 0.02f}},
    {Sound::ray_gun_draw, "ray_gun_draw", sound::ray_gun_draw, 3, {stereo, 0.04f}},
    {Sound::beam_start, "beam_start", sound::beam_start, 4, {stereo, 0.06f}},
    {Sound::beam, "beam", sound::beam, 2, {stereo, 0.02f, 2.0f}},
    {Sound::beam_stop, "beam_stop", sound::beam_stop, 3, {stereo, 0.06f}},
    {Sound::beam_burn, "beam_burn", sound::beam_burn, 2, {mono, 0.08f, 1.5f}},
    {Sound::beam_cut, "beam_cut", sound::beam_cut, 5, {mono, 0.12f}},
    {Sound::charge_start, "charge_start", sound::charge_start, 3, {stereo, 0.06f}},
    {Sound::charge, "charge", sound::charge, 2, {stereo, 0.0f, 1.0f}},
    {Sound::charge_full, "charge_full", sound::charge_full, 2, {stereo, 0.003f}},
    {Sound::fizzle, "fizzle", sound::fizzle, 3, {stereo, 0.08f}},
    {Sound::discharge, "discharge", sound::discharge, 3, {stereo, 0.06f}},
    {Sound::blast, "blast", sound::blast, 3, {mono, 0.08f}},
    {Sound::blast_tail, "blast_tail", sound::blast_tail, 2, {stereo, 0.1f}},
    {Sound::recovery, "recovery", sound::recovery, 2, {stereo, 0.05f}},
    {Sound::recovered, "recovered", sound::recovered, 3, {stereo, 0.03f}},
    {Sound::blade_draw, "blade_draw", sound::blade_draw, 2, {stereo, 0.03f}},
    {Sound::blade_holster, "blade_holster", sound::blade_holster, 2, {stereo, 0.05f}},
    {Sound::blade_swing, "blade_swing", sound::blade_swing, 5, {stereo, 0.1f}},
    {Sound::dash_slash, "dash_slash", sound::dash_slash, 3, {stereo, 0.06f}},
    {Sound::cut, "cut", sound::cut, 5, {stereo, 0.09f}},
    {Sound::shear, "shear", sound::shear, 2, {stereo, 0.08f, 1.0f}},
    {Sound::great_cut, "great_cut", sound::great_cut, 3, {stereo, 0.05f}},
    {Sound::blade_wall, "blade_wall", sound::blade_wall, 4, {mono, 0.08f}},
    {Sound::sizzle, "sizzle", sound::sizzle, 4, {mono, 0.12f}},
    {Sound::restock, "restock", sound::restock, 2, {stereo, 0.02f}},
    {Sound::focus_in, "focus_in", sound::focus_in, 2, {stereo, 0.04f}},
    {Sound::focus, "focus", sound::focus, 1, {stereo, 0.0f, 2.0f}},
    {Sound::focus_out, "focus_out", sound::focus_out, 2, {stereo, 0.04f}},
    {Sound::blade_rush, "blade_rush", sound::blade_rush, 1, {stereo, 0.0f, 1.0f}},
    {Sound::parry, "parry", sound::parry, 3, {mono, 0.05f}},
    {Sound::scrape, "scrape", sound::scrape, 1, {mono, 0.0f, 1.0f}},
    {Sound::spawn_warning, "spawn_warning", sound::spawn_warning, 2, {mono, 0.01f}},
    {Sound::spawn, "spawn", sound::spawn, 4, {mono, 0.1f}},
    {Sound::wind_up, "wind_up", sound::wind_up, 3, {mono, 0.01f}},
    {Sound::strike, "strike", sound::strike, 4, {mono, 0.12f}},
    {Sound::strike_landed, "strike_landed", sound::strike_landed, 4, {mono, 0.1f}},
    {Sound::burst, "burst", sound::burst, 6, {mono, 0.15f}},
    {Sound::crash, "crash", sound::crash, 3, {mono, 0.12f}},
    {Sound::burn_out, "burn_out", sound::burn_out, 3, {mono, 0.12f}},
    {Sound::collapse, "collapse", sound::collapse, 4, {mono, 0.12f}},
    {Sound::thud, "thud", sound::thud, 6, {mono, 0.18f}},
    {Sound::husk_step, "husk_step", sound::husk_step, 8, {mono, 0.18f}},
    {Sound::husk_chatter, "husk_chatter", sound::husk_chatter, 6, {mono, 0.15f}},
    {Sound::horde_skitter, "horde_skitter", sound::horde_skitter, 4, {mono, 0.1f, 3.0f}},
    {Sound::horde_rumble, "horde_rumble", sound::horde_rumble, 4, {mono, 0.08f, 3.0f}},
    {Sound::leaper_spawn, "leaper_spawn", sound::leaper_spawn, 3, {mono, 0.05f}},
    {Sound::leaper_wind_up, "leaper_wind_up", sound::leaper_wind_up, 3, {mono, 0.02f}},
    {Sound::leap, "leap", sound::leap, 3, {mono, 0.07f}},
    {Sound::leaper_strike, "leaper_strike", sound::leaper_strike, 3, {mono, 0.1f}},
    {Sound::leaper_death, "leaper_death", sound::leaper_death, 3, {mono, 0.1f}},
    {Sound::caster_spawn, "caster_spawn", sound::caster_spawn, 3, {mono, 0.01f}},
    {Sound::caster_wind_up, "caster_wind_up", sound::caster_wind_up, 3, {mono, 0.01f}},
    {Sound::bolt_fired, "bolt_fired", sound::bolt_fired, 4, {mono, 0.06f}},
    {Sound::bolt_flight, "bolt_flight", sound::bolt_flight, 3, {mono, 0.02f, 1.0f}},
    {Sound::bolt_wall, "bolt_wall", sound::bolt_wall, 3, {mono, 0.1f}},
    {Sound::bolt_hit, "bolt_hit", sound::bolt_hit, 3, {stereo, 0.08f}},
    {Sound::bolt_cut, "bolt_cut", sound::bolt_cut, 3, {stereo, 0.01f}},
    {Sound::caster_death, "caster_death", sound::caster_death, 3, {mono, 0.05f}},
    {Sound::brute_spawn, "brute_spawn", sound::brute_spawn, 3, {mono, 0.07f}},
    {Sound::brute_wind_up, "brute_wind_up", sound::brute_wind_up, 3, {mono, 0.02f}},
    {Sound::pound, "pound", sound::pound, 3, {mono, 0.08f}},
    {Sound::ricochet, "ricochet", sound::ricochet, 5, {mono, 0.1f}},
    {Sound::brute_death, "brute_death", sound::brute_death, 3, {mono, 0.08f}},
    {Sound::bomber_spawn, "bomber_spawn", sound::bomber_spawn, 3, {mono, 0.01f}},
    {Sound::bomber_wind_up, "bomber_wind_up", sound::bomber_wind_up, 3, {mono, 0.01f}},
    {Sound::bomber_death, "bomber_death", sound::bomber_death, 3, {mono, 0.06f}},
    {Sound::fuse, "fuse", sound::fuse, 2, {mono, 0.01f, 1.0f}},
    {Sound::explosion, "explosion", sound::explosion, 4, {mono, 0.1f}},
    {Sound::chain_blast, "chain_blast", sound::chain_blast, 6, {mono, 0.16f}},
    {Sound::boom, "boom", sound::boom, 2, {mono, 0.1f}},
    {Sound::giant_arrival, "giant_arrival", sound::giant_arrival, 1, {mono, 0.0f}},
    {Sound::giant_step, "giant_step", sound::giant_step, 4, {mono, 0.08f}},
    {Sound::giant_wind_up, "giant_wind_up", sound::giant_wind_up, 2, {mono, 0.02f}},
    {Sound::giant_wound, "giant_wound", sound::giant_wound, 3, {mono, 0.08f}},
    {Sound::giant_sever, "giant_sever", sound::giant_sever, 2, {mono, 0.06f}},
    {Sound::giant_fall, "giant_fall", sound::giant_fall, 1, {mono, 0.0f}},
    {Sound::footstep, "footstep", sound::footstep, 6, {stereo, 0.1f}},
    {Sound::jump, "jump", sound::jump, 3, {stereo, 0.08f}},
    {Sound::air_jump, "air_jump", sound::air_jump, 3, {stereo, 0.06f}},
    {Sound::landing, "landing", sound::landing, 3, {stereo, 0.08f}},
    {Sound::hard_landing, "hard_landing", sound::hard_landing, 2, {stereo, 0.08f}},
    {Sound::hurt, "hurt", sound::hurt, 4, {stereo, 0.08f}},
    {Sound::heal, "heal", sound::heal, 2, {stereo, 0.0f}},
    {Sound::death, "death", sound::death, 1, {stereo, 0.0f}},
    {Sound::pickup_drop, "pickup_drop", sound::pickup_drop, 3, {mono, 0.01f}},
    {Sound::pickup_take, "pickup_take", sound::pickup_take, 3, {stereo, 0.03f}},
    {Sound::flourish, "flourish", sound::flourish, 2, {stereo, 0.003f}},
    {Sound::dash, "dash", sound::dash, 3, {stereo, 0.07f}},
    {Sound::dash_ready, "dash_ready", sound::dash_ready, 2, {stereo, 0.004f}},
    {Sound::slide_start, "slide_start", sound::slide_start, 3, {stereo, 0.08f}},
    {Sound::slide, "slide", sound::slide, 2, {stereo, 0.08f, 1.5f}},
    {Sound::wall_catch, "wall_catch", sound::wall_catch, 3, {stereo, 0.08f}},
    {Sound::wall_skim, "wall_skim", sound::wall_skim, 2, {stereo, 0.06f, 1.5f}},
    {Sound::wall_run_up, "wall_run_up", sound::wall_run_up, 3, {stereo, 0.07f}},
    {Sound::wall_step, "wall_step", sound::wall_step, 5, {stereo, 0.1f}},
    {Sound::wall_jump, "wall_jump", sound::wall_jump, 3, {stereo, 0.08f}},
    {Sound::climb_grab, "climb_grab", sound::climb_grab, 3, {stereo, 0.08f}},
    {Sound::climb_grip, "climb_grip", sound::climb_grip, 5, {stereo, 0.1f}},
    {Sound::mantle, "mantle", sound::mantle, 3, {stereo, 0.07f}},
    {Sound::slam_dive, "slam_dive", sound::slam_dive, 3, {stereo, 0.06f}},
    {Sound::ground_slam, "ground_slam", sound::ground_slam, 3, {stereo, 0.08f}},
    {Sound::shock_wave, "shock_wave", sound::shock_wave, 2, {stereo, 0.08f}},
    {Sound::jump_pad, "jump_pad", sound::jump_pad, 3, {stereo, 0.05f}},
    {Sound::respawn, "respawn", sound::respawn, 2, {stereo, 0.0f}},
    {Sound::checkpoint, "checkpoint", sound::checkpoint, 3, {stereo, 0.0f}},
    {Sound::finish, "finish", sound::finish, 2, {stereo, 0.0f}},
    {Sound::detonation, "detonation", sound::detonation, 4, {mono, 0.08f}},
    {Sound::arc, "arc", sound::arc, 4, {mono, 0.12f}},
    {Sound::rebound, "rebound", sound::rebound, 3, {mono, 0.1f}},
    {Sound::prism, "prism", sound::prism, 1, {stereo, 0.0f, 1.0f}},
    {Sound::crescent, "crescent", sound::crescent, 3, {stereo, 0.04f}},
    {Sound::well, "well", sound::well, 1, {mono, 0.0f}},
    {Sound::flame, "flame", sound::flame, 3, {mono, 0.1f}},
    {Sound::revival, "revival", sound::revival, 1, {stereo, 0.0f}},
    {Sound::menu_move, "menu_move", sound::menu_move, 1, {stereo, 0.0f}},
    {Sound::menu_adjust, "menu_adjust", sound::menu_adjust, 1, {stereo, 0.0f}},
    {Sound::menu_accept, "menu_accept", sound::menu_accept, 1, {stereo, 0.0f}},
    {Sound::menu_back, "menu_back", sound::menu_back, 1, {stereo, 0.0f}},
    {Sound::menu_refuse, "menu_refuse", sound::menu_refuse, 1, {stereo, 0.0f}},
    {Sound::menu_start, "menu_start", sound::menu_start, 1, {stereo, 0.0f}},
    {Sound::new_best, "new_best", sound::new_best, 1, {stereo, 0.0f}},
    {Sound::upgrades_offered, "upgrades_offered", sound::upgrades_offered, 1, {stereo, 0.0f}},
    {Sound::upgrade_taken, "upgrade_taken", sound::upgrade_taken, 1, {stereo, 0.0f}},
    {Sound::wave_start, "wave_start", sound::wave_start, 2, {stereo, 0.0f}},
    {Sound::wave_cleared, "wave_cleared", sound::wave_cleared, 2, {stereo, 0.0f}},
    {Sound::blocks_unlock, "blocks_unlock", sound::blocks_unlock, 2, {stereo, 0.08f}},
    {Sound::blocks_sinking, "blocks_sinking", sound::blocks_sinking, 1, {stereo, 0.0f, 2.0f}},
    {Sound::blocks_rising, "blocks_rising", sound::blocks_rising, 1, {stereo, 0.0f, 2.0f}},
    {Sound::blocks_settled, "blocks_settled", sound::blocks_settled, 2, {stereo, 0.08f}},
    {Sound::wind, "wind", sound::wind, 1, {stereo, 0.0f, 8.0f}},
}};

constexpr bool lists_every_sound_in_order() {
    for (std::size_t i = 0; i < sound_count; ++i) {
        if (catalogue[i].sound != static_cast<Sound>(i)) return false;
    }
    return true;
}
static_assert(lists_every_sound_in_order());

}  // namespace

std::string_view name_of(Sound sound) {
    return catalogue[static_cast<std::size_t>(sound)].name;
}

std::vector<Take> make_takes(Sound sound) {
    const Entry& entry = catalogue[static_cast<std::size_t>(sound)];
    std::vector<Take> takes;
    for (int variant = 0; variant < entry.variants; ++variant) {
        // Seeding by name means that adding or changing one sound never alters another.
        sound::Track track(entry.format, Random(variant, entry.name));
        entry.recipe(track);
        takes.push_back(std::move(track).finish());
    }
    return takes;
}

SoundBank make_sound_bank() {
    SoundBank bank(sound_count);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t sound = next++; sound < sound_count; sound = next++)
            bank[sound] = make_takes(static_cast<Sound>(sound));
    };
    std::vector<std::future<void>> workers(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
    for (std::future<void>& worker : workers)
        worker = std::async(std::launch::async | std::launch::deferred, work);
    for (std::future<void>& worker : workers) worker.get();
    return bank;
}

}  // namespace swathe::forge
