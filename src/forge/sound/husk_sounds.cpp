#include "forge/sound/recipes.hpp"

namespace swathe::forge::sound {

// The floor's own alarm: three low whoops, over the current that is building under it.
void spawn_warning(Track& track) {
    constexpr float seconds = spawn_warning_seconds;
    for (int whoop = 0; whoop < 3; ++whoop) {
        const float at = seconds * static_cast<float>(whoop) / 3.0f;
        track.add(Ring{.db = -7, .at = at, .hz = 620, .decay = 0.07f, .click = 1});
        track.add(Tone{
            .db = -3, .shape = {at, 0.02f, 0.14f, 0.2f}, .hz = {466, 370, 0.2f}, .overtones = {2, 1.6f}});
    }
    track.add(Noise{.db = -9,
                    .shape = {.attack = seconds, .decay = 0.15f},
                    .hz = {200, 1100, seconds},
                    .q = 3,
                    .wobble = {31, 0.6f}});
    track.drive(2);
}

// Power gathers, and the plates lock into place.
void spawn(Track& track) {
    const float lock = track.between(0.26f, 0.34f);
    track.add(Tone{.db = -5,
                   .shape = {.attack = lock, .decay = 0.3f},
                   .hz = {55, 165, lock},
                   .overtones = {1, 4},
                   .wobble = {31, 0.6f}});
    track.add(Noise{.db = -9, .shape = {.attack = lock, .decay = 0.12f}, .hz = {400, 3000, lock}, .q = 3});
    track.add(Ring{.db = 0, .at = lock, .hz = 240, .decay = 0.35f});
    track.add(Scatter{
        .db = -5, .at = lock, .seconds = 0.22f, .count = 6, .hz = {600, 1700}, .decay = 0.07f, .fade = 8});
    track.drive(2);
}

// A wind-up rises in pitch, as little else does, and peaks as the blow falls. It is a narrow tone so that it
// cuts through the horde's noise, with low overtones that survive the dulling of sounds from behind.
// The opening snap is broad because that is what the ear locates best.
void wind_up(Track& track) {
    constexpr float seconds = husk_wind_up_seconds - 0.04f;
    track.add(Ring{.db = -2, .hz = 1050, .decay = 0.1f, .click = 0.7f});
    track.add(Tone{.db = -5,
                   .shape = {0, 0.015f, seconds - 0.015f, 0.08f},
                   .hz = {620, 1750, seconds},
                   .overtones = {1, 1.1f},
                   .wobble = {24, 0.65f, 0.02f}});
    track.add(Tone{.db = -5,
                   .shape = {.attack = seconds, .decay = 0.08f},
                   .hz = {877, 2475, seconds},
                   .overtones = {0.5f, 1}});
    track.add(
        Noise{.db = -11, .shape = {.attack = seconds, .decay = 0.06f}, .hz = {2000, 7000, seconds}, .q = 2});
    track.drive(4);
}

void strike(Track& track) {
    track.add(Ring{.db = -9, .hz = 720, .decay = 0.06f});  // the arm's catch lets go
    track.add(
        Noise{.db = 0, .shape = {.attack = 0.05f, .decay = 0.26f}, .hz = {2200, 380, 0.18f}, .q = 2.5f});
    track.add(Noise{.db = -9, .shape = {.attack = 0.04f, .decay = 0.2f}, .hz = {5200, 1700, 0.16f}, .q = 10});
    track.add(
        Noise{.db = -6, .shape = {.attack = 0.07f, .decay = 0.2f}, .hz = {220}, .filter = Filter::low_pass});
}

// Claws on armour.
void strike_landed(Track& track) {
    track.add(Ring{.db = 0, .hz = 270, .decay = 0.3f, .click = 1.2f});
    track.add(Ring{.db = -4, .at = 0.012f, .hz = 830, .decay = 0.25f, .click = 1});
    track.add(Tone{.db = -2, .shape = {.hold = 0.01f, .decay = 0.16f}, .hz = {190, 70, 0.04f}});
    track.add(Noise{.db = -8,
                    .shape = {0.01f, 0.01f, 0.04f, 0.16f},
                    .hz = {3800, 1900, 0.14f},
                    .q = 7,
                    .wobble = {120, 0.8f}});
    track.drive(7);
}

void burst(Track& track) {
    // The core blows and the shell cracks.
    track.add(Noise{.db = 0, .shape = {.hold = 0.01f, .decay = 0.22f}, .hz = {2600, 280, 0.09f}});
    track.add(Tone{.db = -1, .shape = {.hold = 0.015f, .decay = 0.22f}, .hz = {170, 52, 0.07f}});
    track.add(Ring{.db = -2, .hz = 340, .decay = 0.3f, .click = 1});
    track.add(Scatter{.db = 1, .seconds = 0.07f, .count = 7, .hz = {500, 2200}, .decay = 0.06f, .click = 1});
    track.drive(7);
    // Its motor dies, and the pieces come down.
    track.add(Tone{.db = -19,
                   .shape = {0.02f, 0.02f, 0.05f, 0.45f},
                   .hz = {900, 90, 0.35f},
                   .overtones = {1.41f, 3},
                   .wobble = {38, 0.8f}});
    track.add(Scatter{
        .db = -8, .at = 0.09f, .seconds = 0.6f, .count = 16, .hz = {600, 3400}, .decay = 0.1f, .fade = 20});
}

// A whole crowd at once: sheets of metal buckle, motors die in a chord, and scrap rains down.
void crash(Track& track) {
    track.add(Noise{.db = -2, .shape = {.hold = 0.03f, .decay = 0.5f}, .hz = {3000, 420, 0.25f}});
    track.add(Tone{.db = -2, .shape = {.hold = 0.03f, .decay = 0.4f}, .hz = {140, 48, 0.1f}});
    track.add(Scatter{
        .db = 5, .seconds = 0.35f, .count = 22, .hz = {200, 1500}, .decay = 0.22f, .click = 1, .fade = 8});
    track.drive(8);
    for (const float hz : {620.0f, 930.0f}) {
        track.add(Tone{.db = -21,
                       .shape = {0.05f, 0.05f, 0.15f, 0.8f},
                       .hz = {hz, 0.12f * hz, 0.7f},
                       .overtones = {1.41f, 3},
                       .wobble = {0.05f * hz, 0.8f}});
    }
    track.add(Scatter{
        .db = -5, .at = 0.25f, .seconds = 1.5f, .count = 55, .hz = {500, 3800}, .decay = 0.1f, .fade = 20});
}

// A fizzle with no blow in it, since the player did not earn this one.
void burn_out(Track& track) {
    track.add(Tone{.db = -5,
                   .shape = {0, 0.03f, 0.25f, 0.7f},
                   .hz = {520, 48, 0.7f},
                   .overtones = {1, 3},
                   .wobble = {17, 0.7f, 0.04f}});
    track.add(Noise{
        .db = -9, .shape = {0, 0.1f, 0.1f, 0.9f}, .hz = {6000, 2000, 0.7f}, .q = 1.3f, .wobble = {43, 0.6f}});
    track.add(Scatter{
        .db = -5, .seconds = 0.7f, .count = 30, .hz = {2000, 6000}, .decay = 0.008f, .click = 1, .fade = 14});
    track.add(Scatter{
        .db = -2, .at = 0.3f, .seconds = 0.35f, .count = 6, .hz = {260, 900}, .decay = 0.14f, .fade = 10});
}

// Shot dead in one piece: the core shorts out and the motors run down.
void collapse(Track& track) {
    track.add(Ring{.db = 0, .hz = 380, .decay = 0.16f, .click = 1});
    track.add(Tone{.db = -2, .shape = {.hold = 0.01f, .decay = 0.14f}, .hz = {190, 65, 0.05f}});
    track.add(
        Noise{.db = -4, .shape = {0, 0.003f, 0.05f, 0.16f}, .hz = {3600}, .q = 1.2f, .wobble = {100, 1}});
    track.drive(6);
    track.add(Tone{.db = -11,
                   .shape = {0.03f, 0.02f, 0.15f, 0.5f},
                   .hz = {760, 90, 0.45f},
                   .overtones = {2, 2},
                   .wobble = {33, 0.5f}});
}

// Dead weight on stone, and the loose plates after it.
void thud(Track& track) {
    track.add(Tone{.db = 0, .shape = {0, 0.002f, 0.008f, 0.14f}, .hz = {150, 58, 0.04f}});
    track.add(Ring{.db = -1, .hz = 210, .decay = 0.1f, .body = slab, .click = 0.7f});
    track.add(Ring{.db = -5, .at = 0.006f, .hz = 470, .decay = 0.16f});
    track.drive(4);
    track.add(Scatter{
        .db = -11, .at = 0.03f, .seconds = 0.18f, .count = 5, .hz = {700, 2300}, .decay = 0.06f, .fade = 14});
}

// A steel claw on slate, and the leg behind it.
void husk_step(Track& track) {
    track.add(Ring{.db = 0, .hz = 1250, .decay = 0.05f, .click = 0.5f});
    track.add(Ring{.db = -1, .at = track.between(0.004f, 0.014f), .hz = 210, .decay = 0.08f, .body = slab});
    track.add(
        Tone{.db = -21, .shape = {0.02f, 0.03f, 0, 0.09f}, .hz = {760, 480, 0.08f}, .overtones = {2, 1.5f}});
}

// A few rasping syllables. They all fall, so that none is mistaken for a wind-up.
void husk_chatter(Track& track) {
    const float length = track.between(0.2f, 0.42f);
    float at = 0.0f;
    while (at < length) {
        const float seconds = track.between(0.03f, 0.11f);
        const float hz = track.between(150, 330);
        const Envelope syllable{at, 0.008f, seconds, 0.06f};
        const Wobble rasp{track.between(35, 70), 0.9f};
        track.add(Tone{.db = -4,
                       .shape = syllable,
                       .hz = {hz, 0.7f * hz, seconds},
                       .overtones = {1.41f, 5},
                       .wobble = rasp});
        track.add(
            Noise{.db = -7, .shape = syllable, .hz = {8 * hz, 5 * hz, seconds}, .q = 7, .wobble = rasp});
        track.add(Ring{.db = -7, .at = at, .hz = 1900, .decay = 0.02f});
        at += seconds + track.between(0.02f, 0.06f);
    }
    track.drive(2);
}

// Taps at random sound like rain. These belong to runners, each with its own pitch and gallop, who come
// out of the crowd and sink back into it.
void horde_skitter(Track& track) {
    constexpr int runners = 14;
    constexpr int strides = 5;
    const float seconds = track.loop_seconds();
    for (int runner = 0; runner < runners; ++runner) {
        const float start = seconds * (static_cast<float>(runner) + 0.5f) / runners;
        const float stride = track.between(0.17f, 0.27f);
        const float hz = track.between(600, 1500);
        const float nearest_db = track.between(-7, 0);
        for (int i = 0; i < strides; ++i) {
            const float at = start + stride * static_cast<float>(i);
            const float db = nearest_db - 3.0f * static_cast<float>(std::abs(i - strides / 2));
            track.add(Ring{.db = db, .at = at, .hz = hz, .decay = 0.05f, .click = 0.35f});
            track.add(Ring{
                .db = db - 3, .at = at + 0.22f * stride, .hz = 1.2f * hz, .decay = 0.04f, .click = 0.35f});
            track.add(Ring{.db = db,
                           .at = at + 0.5f * stride,
                           .hz = 0.25f * hz,
                           .decay = 0.08f,
                           .body = slab,
                           .click = 0.2f});
            track.add(Tone{.db = db - 18,
                           .shape = {at, 0.06f, 0.02f, 0.1f},
                           .hz = {0.6f * hz, 0.4f * hz, 0.12f},
                           .overtones = {2, 1.5f}});
        }
    }
    // Plates knock together, and the rest of the crowd patters behind.
    track.add(
        Scatter{.db = -4, .seconds = seconds, .count = 30, .hz = {260, 800}, .decay = 0.18f, .click = 0.2f});
    track.add(Scatter{
        .db = -10, .seconds = seconds, .count = 160, .hz = {500, 2000}, .decay = 0.03f, .click = 0.3f});
    track.drive(2);
}

// Their weight through the floor, over the drone of motors that are not quite in step.
void horde_rumble(Track& track) {
    const float seconds = track.loop_seconds();
    track.add(Scatter{.db = 0,
                      .seconds = seconds,
                      .count = 110,
                      .hz = {55, 150},
                      .decay = 0.16f,
                      .body = slab,
                      .click = 0.2f});
    track.sustain(
        Noise{.db = -13, .hz = {120}, .q = 1.6f, .filter = Filter::low_pass, .wobble = {0.7f, 0.3f}});
    track.sustain(Tone{.db = -22, .hz = {73}, .overtones = {1, 2.5f}, .wobble = {1.3f, 0.5f, 0.01f}});
    track.sustain(Tone{.db = -25, .hz = {104}, .overtones = {1, 3}, .wobble = {2, 0.6f, 0.015f}});
    track.drive(0);
}

}  // namespace swathe::forge::sound
