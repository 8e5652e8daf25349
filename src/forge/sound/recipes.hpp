#pragma once

#include "forge/sound/track.hpp"

// One recipe for each Sound. Where a recipe leaves out the names of fields, they are:
//     .shape = {at, attack, hold, decay}    .hz = {from, to, seconds}
//     .overtones = {ratio, depth}           .wobble = {hz, level, pitch}
namespace swathe::forge::sound {

// rifle_sounds.cpp
void rifle(Track& track);
void low_ammo(Track& track);
void reload_start(Track& track);
void magazine_out(Track& track);
void magazine_in(Track& track);
void bolt(Track& track);
void rifle_draw(Track& track);
void sights_up(Track& track);
void sights_down(Track& track);
void dry_click(Track& track);
void casing(Track& track);
void slate_hit(Track& track);
void metal_hit(Track& track);
void head_hit(Track& track);
void hit_confirm(Track& track);
void kill_confirm(Track& track);

// ray_gun_sounds.cpp
void ray_gun_draw(Track& track);
void beam_start(Track& track);
void beam(Track& track);
void beam_stop(Track& track);
void beam_burn(Track& track);
void beam_cut(Track& track);
void charge_start(Track& track);
void charge(Track& track);
void charge_full(Track& track);
void fizzle(Track& track);
void discharge(Track& track);
void blast(Track& track);
void blast_tail(Track& track);
void recovery(Track& track);
void recovered(Track& track);

// blade_sounds.cpp
void blade_draw(Track& track);
void blade_holster(Track& track);
void blade_swing(Track& track);
void dash_slash(Track& track);
void cut(Track& track);
void shear(Track& track);
void great_cut(Track& track);
void blade_wall(Track& track);
void sizzle(Track& track);
void restock(Track& track);
void focus_in(Track& track);
void focus(Track& track);
void focus_out(Track& track);
void blade_rush(Track& track);
void parry(Track& track);
void scrape(Track& track);

// husk_sounds.cpp
void spawn_warning(Track& track);
void spawn(Track& track);
void wind_up(Track& track);
void strike(Track& track);
void strike_landed(Track& track);
void burst(Track& track);
void crash(Track& track);
void burn_out(Track& track);
void collapse(Track& track);
void thud(Track& track);
void husk_step(Track& track);
void husk_chatter(Track& track);
void horde_skitter(Track& track);
void horde_rumble(Track& track);

// leaper_sounds.cpp
void leaper_spawn(Track& track);
void leaper_wind_up(Track& track);
void leap(Track& track);
void leaper_strike(Track& track);
void leaper_death(Track& track);

// caster_sounds.cpp
void caster_spawn(Track& track);
void caster_wind_up(Track& track);
void bolt_fired(Track& track);
void bolt_flight(Track& track);
void bolt_wall(Track& track);
void bolt_hit(Track& track);
void bolt_cut(Track& track);
void caster_death(Track& track);

// brute_sounds.cpp
void brute_spawn(Track& track);
void brute_wind_up(Track& track);
void pound(Track& track);
void ricochet(Track& track);
void brute_death(Track& track);

// bomber_sounds.cpp
void bomber_spawn(Track& track);
void bomber_wind_up(Track& track);
void bomber_death(Track& track);
void fuse(Track& track);
void explosion(Track& track);
void chain_blast(Track& track);
void boom(Track& track);

// giant_sounds.cpp
void giant_arrival(Track& track);
void giant_step(Track& track);
void giant_wind_up(Track& track);
void giant_wound(Track& track);
void giant_sever(Track& track);
void giant_fall(Track& track);

// player_sounds.cpp
void footstep(Track& track);
void jump(Track& track);
void air_jump(Track& track);
void landing(Track& track);
void hard_landing(Track& track);
void hurt(Track& track);
void heal(Track& track);
void death(Track& track);
void pickup_drop(Track& track);
void pickup_take(Track& track);
void flourish(Track& track);

// move_sounds.cpp
void dash(Track& track);
void dash_ready(Track& track);
void slide_start(Track& track);
void slide(Track& track);
void wall_catch(Track& track);
void wall_skim(Track& track);
void wall_run_up(Track& track);
void wall_step(Track& track);
void wall_jump(Track& track);
void climb_grab(Track& track);
void climb_grip(Track& track);
void mantle(Track& track);
void slam_dive(Track& track);
void ground_slam(Track& track);
void shock_wave(Track& track);

// course_sounds.cpp
void jump_pad(Track& track);
void respawn(Track& track);
void checkpoint(Track& track);
void finish(Track& track);

// upgrade_sounds.cpp
void detonation(Track& track);
void arc(Track& track);
void rebound(Track& track);
void prism(Track& track);
void crescent(Track& track);
void well(Track& track);
void flame(Track& track);
void revival(Track& track);

// menu_sounds.cpp
void menu_move(Track& track);
void menu_adjust(Track& track);
void menu_accept(Track& track);
void menu_back(Track& track);
void menu_refuse(Track& track);
void menu_start(Track& track);
void new_best(Track& track);
void upgrades_offered(Track& track);
void upgrade_taken(Track& track);

// arena_sounds.cpp
void wave_start(Track& track);
void wave_cleared(Track& track);
void blocks_unlock(Track& track);
void blocks_sinking(Track& track);
void blocks_rising(Track& track);
void blocks_settled(Track& track);
void wind(Track& track);

}  // namespace swathe::forge::sound
