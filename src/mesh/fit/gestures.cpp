#include "mesh/fit/gestures.hpp"

namespace swathe::mesh::fit {
namespace {

// The gestures that one build of body passes through.
struct Repertoire {
    Gesture reared, blow, reeling, fallen;
    Gesture prone, prone_reared, prone_blow;
};

const Repertoire& repertoire_of(const Anatomy& anatomy) {
    static const Repertoire two_legs{
        .reared = {.swing = {45, 165, 18, -14},
                   .spread = {20, -12, 4, 4},
                   .bend = {40, 55, 14, 10},
                   .bow = -14,
                   .twist = -28,
                   .nod = 12},
        .blow = {.swing = {-20, 95, 34, -22},
                 .spread = {18, 0, 4, 4},
                 .bend = {50, 5, 34, 12},
                 .bow = 26,
                 .twist = 26,
                 .nod = -20},
        .reeling = {.swing = {45, 35, 16, -6},
                    .spread = {25, 30, 0, 0},
                    .bend = {50, 40, 18, 18},
                    .bow = -24,
                    .twist = 12,
                    .nod = -18},
        .fallen = {.swing = {30, 25, 25, 20}, .bend = {10, 20, 110, 115}, .bow = 45, .nod = 30},
        .prone = {.swing = {10, 10, -4, -4},
                  .spread = {115, 115, 6, 6},
                  .bend = {10, 10, 12, 22},
                  .tilt = 76,
                  .nod = -55},
        .prone_reared = {.swing = {45, -25, -25, -25},
                         .spread = {120, 140, 6, 6},
                         .bend = {10, 50, 12, 22},
                         .tilt = 55,
                         .nod = -45},
        .prone_blow = {.swing = {25, 15, -8, -8},
                       .spread = {80, 162, 6, 6},
                       .bend = {10, 0, 12, 22},
                       .tilt = 74,
                       .nod = -60}};
    static const Repertoire four_legs{
        .reared = {.swing = {60, 75, 0, 0}, .bend = {70, 60, 10, 10}, .bow = -34, .nod = 22},
        .blow = {.swing = {45, 55, -30, -30}, .bow = 6, .nod = -12},
        .reeling = {.swing = {20, 20, 15, 15}, .bow = -12, .twist = 16, .nod = -20},
        .fallen = {.swing = {70, 70, 60, 60}, .spread = {15, 15, 15, 15}, .nod = 30},
        .prone = {.swing = {20, 20, -85, -85}, .spread = {6, 6, 10, 10}, .tilt = -14, .nod = 10},
        .prone_reared = {.swing = {-10, 60, -95, -95},
                         .spread = {6, 6, 10, 10},
                         .bend = {0, 60, 0, 0},
                         .tilt = -26},
        .prone_blow = {.swing = {50, 70, -75, -75}, .spread = {6, 6, 10, 10}, .tilt = -4, .nod = 5}};
    return anatomy.on_all_fours ? four_legs : two_legs;
}

float eased(float from, float to, float progress) {
    return glm::smoothstep(from, to, progress);
}

// Quickly to the peak, and slowly on to the end.
Gesture through(const Gesture& start, const Gesture& peak, const Gesture& end, float progress) {
    if (progress < blow_share) return blend(start, peak, square(progress / blow_share));
    return blend(peak, end, eased(blow_share, 1.0f, progress));
}

Gesture breathing(float angle) {
    const float breath = std::sin(angle);
    return {
        .spread = glm::vec4(1.5f, 1.5f, 0.0f, 0.0f) * breath, .bow = 1.5f * breath, .nod = -2.0f * breath};
}

// Each arm moves with the opposite leg, and a knee folds while its leg swings forward.
Gesture running(float angle, const Anatomy& anatomy) {
    const glm::vec4 order(-1.0f, 1.0f, 1.0f, -1.0f);
    const glm::vec4 ahead = order * std::sin(angle);
    const glm::vec4 lifted = glm::max(order * std::cos(angle + 0.5f), 0.0f);
    if (anatomy.on_all_fours)
        return {.swing = 38.0f * ahead, .bend = 50.0f * lifted, .bow = 3.0f * std::sin(2.0f * angle)};
    const glm::vec4 arms(1.0f, 1.0f, 0.0f, 0.0f);
    const glm::vec4 legs = 1.0f - arms;
    return {.swing = arms * (10.0f + 48.0f * ahead) + legs * (14.0f + 44.0f * ahead),
            .bend = arms * (72.0f + 14.0f * ahead) + legs * (16.0f + 85.0f * lifted),
            .bow = 16.0f + 2.5f * std::cos(2.0f * angle),
            .twist = 10.0f * std::sin(angle),
            .nod = -12.0f};
}

Gesture crawling(Gesture prone, float angle, const Anatomy& anatomy) {
    const glm::vec4 order(1.0f, -1.0f, 0.0f, 0.0f);
    (anatomy.on_all_fours ? prone.swing : prone.spread) += 38.0f * std::sin(angle) * order;
    // The limb that reaches forward lifts clear of the floor.
    const glm::vec4 lifted = glm::max(order * std::cos(angle), 0.0f);
    if (anatomy.on_all_fours) {
        prone.bend += 40.0f * lifted;
    } else {
        prone.swing -= 18.0f * lifted;
    }
    prone.twist = 7.0f * std::sin(angle);
    return prone;
}

// Each hand reaches up as the opposite knee rises. A beast rears up against the wall to do so.
Gesture climbing(float angle, const Anatomy& anatomy) {
    const glm::vec4 high = glm::vec4(1.0f, -1.0f, -1.0f, 1.0f) * std::sin(angle);
    if (anatomy.on_all_fours)
        return {.swing = 10.0f + 35.0f * high, .bend = 30.0f + 20.0f * high, .tilt = -62.0f, .nod = 15.0f};
    return {.swing = glm::vec4(120.0f, 120.0f, 45.0f, 45.0f) + 38.0f * high,
            .spread = glm::vec4(8.0f),
            .bend = glm::vec4(50.0f, 50.0f, 65.0f, 65.0f) + glm::vec4(-35.0f, -35.0f, 38.0f, 38.0f) * high,
            .bow = 8.0f,
            .twist = -8.0f * std::sin(angle),
            .nod = -35.0f};
}

}  // namespace

Gesture gesture_for(Motion motion, float progress, const Anatomy& anatomy) {
    const Repertoire& can = repertoire_of(anatomy);
    const float angle = 2.0f * pi * progress;
    switch (motion) {
        case Motion::idle: return breathing(angle);
        case Motion::run: return running(angle, anatomy);
        case Motion::spawn: return blend(can.reared, {}, eased(0.4f, 1.0f, progress));
        case Motion::wind_up: return blend({}, can.reared, eased(0.0f, 0.85f, progress));
        case Motion::strike: return through(can.reared, can.blow, {}, progress);
        case Motion::stagger: return through({}, can.reeling, {}, progress);
        case Motion::die: return through({}, can.reeling, can.fallen, progress);
        case Motion::crawl: return crawling(can.prone, angle, anatomy);
        case Motion::crawl_wind_up: return blend(can.prone, can.prone_reared, eased(0.0f, 0.85f, progress));
        case Motion::crawl_strike: return through(can.prone_reared, can.prone_blow, can.prone, progress);
        case Motion::climb: return climbing(angle, anatomy);
    }
    return {};
}

}  // namespace swathe::mesh::fit
