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

// husk_sounds.cpp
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

// arena_sounds.cpp
void wave_start(Track& track);
void wave_cleared(Track& track);
void blocks_unlock(Track& track);
void blocks_sinking(Track& track);
void blocks_rising(Track& track);
void blocks_settled(Track& track);
void wind(Track& track);

}  // namespace swathe::forge::sound
