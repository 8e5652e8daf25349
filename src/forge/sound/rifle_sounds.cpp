#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {

// Shots come 67 ms apart. All that is loud is over in 45 ms, so each stays a separate blow.
void rifle(Track& track) {
    // The crack, the blast, the thud in the chest, the punch and the receiver, driven into one hit.
    track.add(Noise{.db = 1, .shape = {.hold = 0.003f, .decay = 0.045f}, .hz = {3800}, .q = 0.5f});
    track.add(Noise{.db = 1, .shape = {.hold = 0.01f, .decay = 0.13f}, .hz = {1900, 520, 0.035f}, .q = 0.8f});
    track.add(Noise{.db = -3, .shape = {.hold = 0.014f, .decay = 0.11f}, .hz = {380, 190, 0.04f}, .q = 1.1f});
    track.add(Tone{.db = 0, .shape = {.hold = 0.02f, .decay = 0.085f}, .hz = {190, 64, 0.03f}});
    track.add(Ring{.db = -5, .hz = 310, .decay = 0.13f, .click = 0});
    track.drive(10);
    // The bolt. Any later, halfway between shots, and it would double the rhythm into a buzz.
    track.add(Ring{.db = -12, .at = track.between(0.018f, 0.024f), .hz = 1150, .decay = 0.1f, .pan = 0.3f});
    // The tails, which pile up into a roar under a long burst.
    track.add(Noise{.db = -14, .shape = {.decay = 0.15f}, .hz = {6000, 2500, 0.08f}, .wide = true});
    track.add(Noise{.db = -20, .shape = {0, 0.02f, 0, 0.75f}, .hz = {1400, 220, 0.3f}, .wide = true});
}

// The magazine's spring, which rings through the last shots.
void low_ammo(Track& track) {
    track.add(Ring{.db = 0, .hz = 2100, .decay = 0.14f, .body = bar, .pan = 0.2f});
    track.add(Ring{.db = -6, .hz = 700, .decay = 0.05f});
}

void reload_start(Track& track) {
    track.add(Ring{.db = -2, .hz = 620, .decay = 0.05f, .body = slab, .pan = 0.2f});
    track.add(Tone{.db = -16,
                   .shape = {.attack = 0.04f, .hold = 0.06f, .decay = 0.1f},
                   .hz = {420, 760, 0.12f},
                   .overtones = {2, 2},
                   .wobble = {70, 0.5f}});
    track.add(
        Scatter{.db = -10, .at = 0.02f, .seconds = 0.12f, .count = 5, .hz = {1200, 2800}, .decay = 0.03f});
}

void magazine_out(Track& track) {
    constexpr float click = reload_lead_in;
    track.add(Ring{.db = -13, .at = click - 0.045f, .hz = 2200, .decay = 0.03f});  // the catch
    track.add(Ring{.db = 0, .at = click, .hz = 760, .decay = 0.11f, .click = 0.8f});
    track.add(Tone{.db = -7, .shape = {.at = click, .decay = 0.09f}, .hz = {240, 130, 0.03f}});
    // It slides from the well, and the seal lets go.
    track.add(Noise{.db = -13,
                    .shape = {click, 0.03f, 0.05f, 0.16f},
                    .hz = {2600, 1300, 0.16f},
                    .q = 5,
                    .wobble = {90, 0.6f}});
    track.add(Noise{
        .db = -17, .shape = {click, 0.01f, 0, 0.4f}, .hz = {7000, 4500, 0.2f}, .q = 1.5f, .wide = true});
}

void magazine_in(Track& track) {
    constexpr float click = reload_lead_in;
    track.add(Ring{.db = -17, .at = 0.01f, .hz = 1400, .decay = 0.04f});  // it finds the well
    track.add(Noise{.db = -15,
                    .shape = {0.01f, click - 0.01f, 0, 0.02f},
                    .hz = {1100, 2500, click},
                    .q = 5,
                    .wobble = {110, 0.6f}});
    track.add(Tone{.db = 0, .shape = {.at = click, .hold = 0.008f, .decay = 0.14f}, .hz = {200, 80, 0.03f}});
    track.add(Ring{.db = 0, .at = click, .hz = 390, .decay = 0.13f, .click = 0.9f});
    track.add(Ring{.db = -5, .at = click + 0.022f, .hz = 1750, .decay = 0.09f, .pan = 0.2f});  // the latch
    track.drive(4);
}

void bolt(Track& track) {
    constexpr float click = reload_lead_in;
    // Drawn back over its ratchet, and let go.
    track.add(Ring{.db = -8, .hz = 1300, .decay = 0.06f, .pan = 0.3f});
    track.add(
        Scatter{.db = -10, .at = 0.01f, .seconds = 0.05f, .count = 5, .hz = {1800, 2600}, .decay = 0.02f});
    track.add(
        Noise{.db = -17, .shape = {.attack = click, .decay = 0.02f}, .hz = {1800, 3600, click}, .q = 4});
    track.add(Ring{.db = 0, .at = click, .hz = 880, .decay = 0.16f, .click = 1});
    track.add(Ring{.db = -8, .at = click, .hz = 1560, .decay = 0.3f, .body = bar, .pan = 0.3f});
    track.add(Tone{.db = -3, .shape = {.at = click, .decay = 0.11f}, .hz = {260, 100, 0.025f}});
    track.drive(4);
    // The coils charge: ready.
    track.add(Tone{
        .db = -27, .shape = {click, 0.08f, 0.04f, 0.2f}, .hz = {1200, 3800, 0.2f}, .overtones = {2, 0.6f}});
}

// It swings up off the back and slaps into the hands, and the safety goes off.
void rifle_draw(Track& track) {
    const float held = track.between(0.08f, 0.1f);
    track.add(
        Noise{.db = -15, .shape = {0, held, 0, 0.06f}, .hz = {700, 2200, held}, .q = 1.5f, .wide = true});
    track.add(Tone{.db = -4, .shape = {.at = held, .decay = 0.1f}, .hz = {190, 85, 0.03f}});
    track.add(Ring{.db = 0, .at = held, .hz = 410, .decay = 0.09f, .click = 0.7f, .pan = 0.2f});
    track.add(
        Scatter{.db = -12, .at = held, .seconds = 0.1f, .count = 4, .hz = {1200, 2600}, .decay = 0.04f});
    track.add(Ring{.db = -7, .at = held + 0.07f, .hz = 1900, .decay = 0.12f, .body = bar, .pan = 0.3f});
}

// The stock meets the shoulder, and the lens racks in.
void sights_up(Track& track) {
    const float seated = track.between(0.08f, 0.1f);
    track.add(Ring{.db = -9, .hz = 1500, .decay = 0.03f, .pan = 0.2f});
    track.add(
        Noise{.db = -11, .shape = {0, 0.05f, 0, 0.1f}, .hz = {800, 2000, seated}, .q = 1.4f, .wide = true});
    track.add(Tone{
        .db = -12, .shape = {0, 0.03f, 0.05f, 0.06f}, .hz = {700, 1500, seated}, .overtones = {2, 1.2f}});
    track.add(Ring{.db = 0, .at = seated, .hz = 480, .decay = 0.06f, .body = slab});
    track.add(Ring{.db = -14, .at = seated, .hz = 2637, .decay = 0.2f, .body = chime, .click = 0});
}

void sights_down(Track& track) {
    track.add(Ring{.db = -3, .hz = 1100, .decay = 0.035f});
    track.add(
        Noise{.db = -7, .shape = {0, 0.03f, 0, 0.16f}, .hz = {1800, 600, 0.1f}, .q = 1.4f, .wide = true});
    track.add(
        Tone{.db = -10, .shape = {0, 0.01f, 0.04f, 0.1f}, .hz = {1300, 560, 0.09f}, .overtones = {2, 1.2f}});
    track.add(
        Scatter{.db = -6, .at = 0.05f, .seconds = 0.08f, .count = 3, .hz = {700, 1600}, .decay = 0.04f});
}

// The trigger falls on nothing and springs back, and the gun says no.
void dry_click(Track& track) {
    track.add(Ring{.db = 0, .hz = 1450, .decay = 0.04f, .click = 1.2f, .pan = 0.2f});
    track.add(Ring{.db = -5, .hz = 520, .decay = 0.05f, .body = slab});
    track.add(Ring{.db = -7, .at = track.between(0.05f, 0.065f), .hz = 2300, .decay = 0.09f, .body = bar});
    track.add(Tone{
        .db = -12, .shape = {0.03f, 0.005f, 0.07f, 0.08f}, .hz = {196, 165, 0.08f}, .overtones = {2, 2.5f}});
}

// One end of a brass tube strikes and then the other, and it chatters to a stop after its hop.
void casing(Track& track) {
    const float hz = track.between(3300, 4300);
    track.add(Ring{.db = 0, .hz = hz, .decay = 0.22f, .body = bar, .click = 0.5f});
    track.add(Ring{.db = -11, .hz = 1300, .decay = 0.015f, .body = slab});
    track.add(
        Ring{.db = -4, .at = track.between(0.025f, 0.05f), .hz = 1.19f * hz, .decay = 0.18f, .body = bar});
    track.add(Scatter{.db = -8,
                      .at = track.between(0.22f, 0.27f),
                      .seconds = 0.1f,
                      .count = 4,
                      .hz = {hz, 1.19f * hz},
                      .decay = 0.09f,
                      .body = bar,
                      .fade = 12});
}

// Dry and dull, so that a miss cannot be taken for a hit.
void slate_hit(Track& track) {
    track.add(Noise{.db = 0, .shape = {.decay = 0.025f}, .hz = {3200}});
    track.add(Ring{.db = 0, .hz = 430, .decay = 0.07f, .body = slab});
    track.add(Noise{.db = -5, .shape = {.decay = 0.1f}, .hz = {1400, 400, 0.05f}});
    track.drive(4);
    // Dust and chips.
    track.add(
        Noise{.db = -22, .shape = {.attack = 0.01f, .decay = 0.35f}, .hz = {4500, 2200, 0.2f}, .q = 1.2f});
    track.add(Scatter{.db = -13,
                      .at = 0.03f,
                      .seconds = 0.25f,
                      .count = 9,
                      .hz = {1500, 4200},
                      .decay = 0.015f,
                      .body = slab,
                      .fade = 16});
}

void metal_hit(Track& track) {
    track.add(Ring{.db = 0, .hz = 640, .decay = 0.2f, .click = 1});
    track.add(Ring{.db = -4, .hz = 1720, .decay = 0.16f});
    track.add(Tone{.db = -3, .shape = {.decay = 0.08f}, .hz = {320, 130, 0.025f}});
    track.drive(6);
    // Sparks.
    track.add(Noise{.db = -19, .shape = {.decay = 0.2f}, .hz = {7000}, .q = 1.5f, .wobble = {85, 0.9f}});
}

// A bell-like ping that nothing else has, and the eye shattering.
void head_hit(Track& track) {
    track.add(Ring{.db = 0, .hz = 950, .decay = 0.08f, .click = 1.2f});
    track.add(Tone{.db = -4, .shape = {.decay = 0.07f}, .hz = {480, 170, 0.02f}});
    track.drive(6);
    track.add(Ring{.db = -3, .hz = 1980, .decay = 0.42f, .body = bar});
    track.add(Scatter{.db = -12,
                      .at = 0.015f,
                      .seconds = 0.2f,
                      .count = 10,
                      .hz = {3500, 7000},
                      .decay = 0.05f,
                      .body = bar,
                      .fade = 14});
}

// The confirmations start once the shot's own crack has passed, which would otherwise mask them.
void hit_confirm(Track& track) {
    track.add(Ring{.db = 0, .at = 0.03f, .hz = 2500, .decay = 0.045f, .body = slab, .click = 0.2f});
    track.add(Tone{.db = -6, .shape = {.at = 0.03f, .decay = 0.04f}, .hz = {1250}});
}

void kill_confirm(Track& track) {
    track.add(
        Tone{.db = -2, .shape = {.at = 0.03f, .decay = 0.07f}, .hz = {620, 310, 0.02f}, .overtones = {1, 1}});
    track.add(
        Ring{.db = 0, .at = 0.03f, .hz = 1175, .decay = 0.13f, .body = chime, .click = 0.4f, .pan = -0.2f});
    track.add(
        Ring{.db = -3, .at = 0.04f, .hz = 1760, .decay = 0.18f, .body = chime, .click = 0, .pan = 0.2f});
}

}  // namespace swathe::forge::sound
