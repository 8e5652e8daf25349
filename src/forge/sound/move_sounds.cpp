#include "forge/sound/recipes.hpp"
#include "forge/sound/suit.hpp"

// The floor is gritty stone and walls are hollow panels, so the ear can tell which the player is on.
namespace swathe::forge::sound {
namespace {

void boot_on_panel(Track& track, float db, float at) {
    track.add(Tone{.db = db - 6, .shape = {at, 0.002f, 0, 0.08f}, .hz = {190, 105, 0.03f}});
    track.add(Ring{.db = db, .at = at, .hz = 370, .decay = 0.12f, .click = 0.8f});
    track.add(Noise{
        .db = db - 14, .shape = {at, 0.01f, 0, 0.1f}, .hz = {2200, 4200, 0.06f}, .q = 2.5f, .wide = true});
}

// A padded palm, and then the fingers closing one after another.
void gauntlet(Track& track, float db, float at) {
    track.add(Noise{.db = db - 5, .shape = {at, 0.002f, 0, 0.06f}, .hz = {950, 380, 0.03f}, .q = 1.2f});
    track.add(Ring{.db = db - 3, .at = at, .hz = 470, .decay = 0.13f, .body = bar, .pan = -0.25f});
    track.add(Scatter{
        .db = db - 5, .at = at + 0.03f, .seconds = 0.06f, .count = 4, .hz = {1500, 2900}, .decay = 0.025f});
}

void servo(Track& track, float db, const Envelope& shape, const Glide& hz) {
    track.add(Tone{.db = db, .shape = shape, .hz = hz, .overtones = {2, 1.5f}});
}

void rush_of_air(Track& track, float db, const Envelope& shape, const Glide& hz) {
    track.add(Noise{.db = db, .shape = shape, .hz = hz, .q = 1.7f, .wide = true});
}

}  // namespace

// A crack of thrust, and air that tears past and falls away behind. An air jump rises instead.
void dash(Track& track) {
    track.add(
        Tone{.db = -3, .shape = {0, 0.003f, 0.015f, 0.2f}, .hz = {170, 58, 0.09f}, .overtones = {1, 1}});
    track.add(Noise{.db = -5, .shape = {.decay = 0.04f}, .hz = {2600}});
    rush_of_air(track, 0, {0, 0.03f, 0.09f, 0.32f}, {3400, 420, 0.3f});
    track.drive(3);
    track.add(
        Noise{.db = -15, .shape = {0, 0.02f, 0.08f, 0.25f}, .hz = {7500, 1800, 0.25f}, .q = 7, .wide = true});
}

// A capacitor fills and latches.
void dash_ready(Track& track) {
    track.add(
        Tone{.db = -9, .shape = {0, 0.04f, 0, 0.06f}, .hz = {587, 1175, 0.05f}, .overtones = {2, 0.7f}});
    track.add(Ring{.db = 0, .at = 0.05f, .hz = 1175, .decay = 0.22f, .body = chime, .click = 0.25f});
}

// The hip meets the floor and throws up grit.
void slide_start(Track& track) {
    boot(track, -2, 0);
    rush_of_air(track, -4, {0, 0.025f, 0.04f, 0.4f}, {2400, 800, 0.25f});
    track.drive(2);
    rattle_armour(track, -9, 0.22f, 9);
}

// Armour grinding over slate, with sparks.
void slide(Track& track) {
    track.sustain(Noise{.db = -4, .hz = {170}, .q = 1.3f, .wobble = {23, 0.4f}});
    track.sustain(Noise{.db = -2, .hz = {880}, .q = 1.4f, .wobble = {37, 0.5f, 0.08f}, .wide = true});
    track.sustain(Noise{.db = -12, .hz = {2900}, .q = 5, .wobble = {7, 0.5f, 0.04f}, .wide = true});
    track.add(Scatter{.db = 0,
                      .seconds = track.loop_seconds(),
                      .count = 70,
                      .hz = {1200, 5200},
                      .decay = 0.012f,
                      .body = slab});
}

// A boot and a palm meet the wall, and the soles' magnets take hold.
void wall_catch(Track& track) {
    boot_on_panel(track, 0, 0);
    gauntlet(track, -4, track.between(0.03f, 0.05f));
    servo(track, -14, {0.01f, 0.03f, 0.03f, 0.25f}, {110, 220, 0.08f});
    rush_of_air(track, -12, {0, 0.05f, 0.02f, 0.3f}, {1100, 3200, 0.2f});
}

// Fingertips hissing along a panel, over the magnets' hum.
void wall_skim(Track& track) {
    track.sustain(Noise{.db = -2, .hz = {2300}, .q = 2.5f, .wobble = {3, 0.3f, 0.07f}, .wide = true});
    track.sustain(Noise{.db = -7, .hz = {620}, .q = 5, .wobble = {13, 0.35f}, .wide = true});
    track.sustain(Tone{.db = -14, .hz = {220}, .overtones = {2, 1.2f}, .wobble = {9, 0.3f}});
}

// Two quick kicks, and everything climbs in pitch.
void wall_run_up(Track& track) {
    boot_on_panel(track, 0, 0);
    boot_on_panel(track, -3, track.between(0.07f, 0.09f));
    servo(track, -15, {0, 0.06f, 0.2f, 0.25f}, {150, 560, 0.4f});
    rush_of_air(track, -9, {0, 0.14f, 0.1f, 0.35f}, {450, 3000, 0.42f});
}

void wall_step(Track& track) {
    boot_on_panel(track, 0, 0);
    rattle_armour(track, -18, 0.07f, 3);
}

// The panel booms as it is kicked, and the magnets let go.
void wall_jump(Track& track) {
    boot_on_panel(track, 0, 0);
    track.add(Ring{.db = -3, .hz = 165, .decay = 0.3f});
    track.drive(4);
    servo(track, -15, {0, 0.005f, 0, 0.18f}, {440, 150, 0.09f});
    rush_of_air(track, -9, {0, 0.06f, 0.02f, 0.33f}, {650, 2500, 0.2f});
}

// The body's weight arrives on one hand.
void climb_grab(Track& track) {
    gauntlet(track, 0, 0);
    boot(track, -5, track.between(0.06f, 0.08f));
    servo(track, -18, {0.02f, 0.03f, 0.03f, 0.16f}, {380, 210, 0.12f});
    rattle_armour(track, -12, 0.2f, 6);
}

void climb_grip(Track& track) {
    gauntlet(track, 0, 0);
    servo(track, -22, {0.05f, 0.04f, 0.02f, 0.12f}, {240, 340, 0.1f});
}

// In time with the arm: a slap on the ledge, a heave, and a boot coming over.
void mantle(Track& track) {
    rush_of_air(track, -16, {0, 0.04f, 0, 0.12f}, {900, 1800, 0.08f});
    gauntlet(track, 0, 0.1f);
    servo(track, -15, {0.1f, 0.05f, 0.08f, 0.16f}, {170, 390, 0.18f});
    track.add(Noise{.db = -14,
                    .shape = {0.14f, 0.06f, 0.04f, 0.15f},
                    .hz = {700, 1500, 0.15f},
                    .wobble = {41, 0.6f},
                    .wide = true});
    boot(track, -4, track.between(0.29f, 0.32f));
}

// Thrusters fire upward, and the suit whistles down like a shell.
void slam_dive(Track& track) {
    track.add(Ring{.db = -2, .hz = 820, .decay = 0.09f, .body = bar, .click = 1});
    rush_of_air(track, -3, {0, 0.09f, 0.14f, 0.4f}, {1500, 330, 0.45f});
    track.add(Tone{
        .db = -11, .shape = {0, 0.05f, 0.18f, 0.35f}, .hz = {1900, 520, 0.5f}, .overtones = {0.5f, 0.8f}});
    track.drive(2);
}

// A fist through slate. Small loudspeakers cannot play the boom, so the crack must carry it.
void ground_slam(Track& track) {
    track.add(Tone{.db = -4, .shape = {.hold = 0.04f, .decay = 0.45f}, .hz = {150, 45, 0.09f}});
    track.add(
        Noise{.db = 0, .shape = {.hold = 0.03f, .decay = 0.45f}, .hz = {2800, 300, 0.2f}, .wide = true});
    track.add(Ring{.db = 0, .hz = 210, .decay = 0.35f, .body = slab, .click = 1});
    track.drive(9);
    track.add(Scatter{.db = -10,
                      .at = 0.05f,
                      .seconds = 0.5f,
                      .count = 22,
                      .hz = {700, 3600},
                      .decay = 0.03f,
                      .body = slab,
                      .fade = 18});
}

// Added to a slam from a height: thunder that rolls outward, and rubble coming down.
void shock_wave(Track& track) {
    track.add(Tone{.db = -2, .shape = {0, 0.01f, 0.12f, 1}, .hz = {95, 36, 0.35f}, .overtones = {1, 1.5f}});
    track.add(Noise{.db = -1,
                    .shape = {0, 0.04f, 0.1f, 1.2f},
                    .hz = {1100, 120, 0.6f},
                    .wobble = {17, 0.5f},
                    .wide = true});
    track.drive(6);
    track.add(Scatter{.db = -10,
                      .at = 0.3f,
                      .seconds = 0.8f,
                      .count = 24,
                      .hz = {300, 2000},
                      .decay = 0.05f,
                      .body = slab,
                      .fade = 18});
}

}  // namespace swathe::forge::sound
