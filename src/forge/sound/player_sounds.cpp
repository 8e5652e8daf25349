#include "forge/sound/recipes.hpp"
#include "forge/sound/suit.hpp"

namespace swathe::forge::sound {

void footstep(Track& track) {
    boot(track, 0, 0);
    boot(track, -8, track.between(0.028f, 0.045f));  // the toe follows the heel
    rattle_armour(track, -20, 0.08f, 3);
}

void jump(Track& track) {
    boot(track, 0, 0);
    // The legs' pistons, and the air going by.
    track.add(Tone{.db = -15,
                   .shape = {.attack = 0.02f, .decay = 0.2f},
                   .hz = {190, 430, 0.1f},
                   .overtones = {2, 1.5f}});
    track.add(Noise{.db = -11,
                    .shape = {.attack = 0.06f, .decay = 0.3f},
                    .hz = {500, 1700, 0.2f},
                    .q = 1.5f,
                    .wide = true});
    rattle_armour(track, -16, 0.1f, 4);
}

// A thruster: it lights, then blows.
void air_jump(Track& track) {
    track.add(Tone{.db = 0, .shape = {0, 0.003f, 0.01f, 0.2f}, .hz = {85, 170, 0.1f}, .overtones = {1, 1}});
    track.add(Noise{.db = -2, .shape = {.decay = 0.05f}, .hz = {1800}});
    track.add(Noise{
        .db = -2, .shape = {0, 0.02f, 0.04f, 0.42f}, .hz = {420, 2600, 0.22f}, .q = 1.6f, .wide = true});
    track.drive(3);
    track.add(Tone{.db = -22,
                   .shape = {.attack = 0.04f, .decay = 0.45f},
                   .hz = {587, 1175, 0.1f},
                   .overtones = {2, 0.8f}});
}

void landing(Track& track) {
    boot(track, 0, 0, -0.3f);
    boot(track, -2, track.between(0.014f, 0.03f), 0.3f);
    track.add(Tone{.db = -1, .shape = {.hold = 0.01f, .decay = 0.18f}, .hz = {110, 52, 0.05f}});
    track.drive(3);
    rattle_armour(track, -14, 0.14f, 6);
}

// Added to a landing from a height: the floor gives, and the dampers vent.
void hard_landing(Track& track) {
    track.add(Tone{.db = -2, .shape = {.hold = 0.03f, .decay = 0.36f}, .hz = {115, 46, 0.1f}});
    track.add(Noise{.db = -3, .shape = {.decay = 0.3f}, .hz = {1300, 160, 0.12f}, .wide = true});
    track.add(Ring{.db = -1, .hz = 160, .decay = 0.4f, .click = 1});
    track.drive(6);
    track.add(Noise{
        .db = -24, .shape = {0.08f, 0.05f, 0.04f, 0.4f}, .hz = {5500, 3200, 0.3f}, .q = 2, .wide = true});
    track.add(Scatter{.db = -15,
                      .at = 0.04f,
                      .seconds = 0.35f,
                      .count = 14,
                      .hz = {1100, 3800},
                      .decay = 0.02f,
                      .body = slab,
                      .fade = 16});
}

// A blow felt from inside, and the suit's sour two-note fault.
void hurt(Track& track) {
    track.add(Tone{.db = -2, .shape = {.hold = 0.03f, .decay = 0.25f}, .hz = {140, 52, 0.08f}});
    track.add(Noise{.db = -3, .shape = {.hold = 0.01f, .decay = 0.2f}, .hz = {1400, 220, 0.1f}});
    track.add(Noise{
        .db = -13, .shape = {.hold = 0.07f, .decay = 0.2f}, .hz = {3000}, .wobble = {48, 1}, .wide = true});
    track.drive(8);
    const Envelope fault{0.04f, 0.005f, 0.13f, 0.18f};
    track.add(Tone{.db = -13, .shape = fault, .hz = {311, 262, 0.25f}, .overtones = {1, 2.5f}, .pan = -0.5f});
    track.add(Tone{.db = -13, .shape = fault, .hz = {440, 370, 0.25f}, .overtones = {1, 2.5f}, .pan = 0.5f});
}

// A, D and A, rising: open intervals in the key of the wave calls.
void heal(Track& track) {
    track.add(Tone{.db = -11,
                   .shape = {.attack = 0.08f, .decay = 0.6f},
                   .hz = {220, 293.7f, 0.08f},
                   .overtones = {2, 0.5f}});
    track.add(Ring{.db = -3, .hz = 880, .decay = 0.5f, .body = chime, .click = 0, .pan = -0.4f});
    track.add(Ring{.db = -3, .at = 0.06f, .hz = 1174.7f, .decay = 0.6f, .body = chime, .click = 0});
    track.add(Ring{.db = -5, .at = 0.12f, .hz = 1760, .decay = 0.7f, .body = chime, .click = 0, .pan = 0.4f});
    track.add(Noise{.db = -24,
                    .shape = {.attack = 0.12f, .decay = 0.5f},
                    .hz = {3000, 8000, 0.3f},
                    .q = 3,
                    .wide = true});
}

// The last blow, the suit running down, and the body meeting the floor.
void death(Track& track) {
    track.add(Tone{.db = -3, .shape = {.hold = 0.08f, .decay = 1.1f}, .hz = {120, 42, 0.3f}});
    track.add(Noise{.db = -1, .shape = {.hold = 0.02f, .decay = 1}, .hz = {3000, 110, 0.45f}, .wide = true});
    track.add(Ring{.db = -2, .hz = 130, .decay = 1.8f, .click = 1});
    track.drive(7);
    const Envelope failing{0.05f, 0.05f, 0.7f, 1.6f};
    track.add(Tone{.db = -14,
                   .shape = failing,
                   .hz = {587, 37, 1.6f},
                   .overtones = {1, 3},
                   .wobble = {11, 0.6f},
                   .pan = -0.5f});
    track.add(Tone{.db = -15,
                   .shape = failing,
                   .hz = {415, 30, 1.7f},
                   .overtones = {1, 3},
                   .wobble = {9, 0.6f},
                   .pan = 0.5f});
    boot(track, -5, 0.62f);
    track.add(Scatter{
        .db = -9, .at = 0.62f, .seconds = 0.45f, .count = 10, .hz = {300, 1600}, .decay = 0.15f, .fade = 16});
}

// It pops from the wreck like a cork, and rings.
void pickup_drop(Track& track) {
    track.add(Ring{.db = -5, .hz = 700, .decay = 0.04f, .body = slab});
    track.add(
        Tone{.db = 0, .shape = {0, 0.004f, 0.03f, 0.1f}, .hz = {280, 880, 0.06f}, .overtones = {2, 0.6f}});
    track.add(Ring{
        .db = -3, .at = track.between(0.06f, 0.08f), .hz = 1760, .decay = 0.5f, .body = chime, .click = 0});
    track.add(Noise{.db = -20, .shape = {0.05f, 0.04f, 0, 0.4f}, .hz = {5000, 9000, 0.2f}, .q = 4});
}

// It zips in and clamps to the suit. `restock` or `heal` then says which it was.
void pickup_take(Track& track) {
    const float home = track.between(0.035f, 0.05f);
    track.add(Noise{.db = -7, .shape = {0, home, 0, 0.05f}, .hz = {900, 4500, home}, .q = 3, .wide = true});
    track.add(Ring{.db = 0, .at = home, .hz = 590, .decay = 0.07f, .click = 0.8f});
    track.add(Tone{.db = -3, .shape = {.at = home, .decay = 0.12f}, .hz = {220, 110, 0.03f}});
    track.add(Tone{.db = -7,
                   .shape = {home, 0.005f, 0.03f, 0.25f},
                   .hz = {587.3f, 1174.7f, 0.05f},
                   .overtones = {2, 0.8f}});
}

// A grace note and its fifth. It starts late, to be heard after the kill that earned it.
void flourish(Track& track) {
    track.add(
        Noise{.db = -20, .shape = {0.03f, 0.04f, 0, 0.12f}, .hz = {3000, 8000, 0.1f}, .q = 3, .wide = true});
    track.add(Ring{
        .db = -4, .at = 0.06f, .hz = 1174.7f, .decay = 0.15f, .body = chime, .click = 0.1f, .pan = -0.2f});
    track.add(
        Ring{.db = 0, .at = 0.115f, .hz = 1760, .decay = 0.4f, .body = chime, .click = 0.1f, .pan = 0.2f});
}

}  // namespace swathe::forge::sound
