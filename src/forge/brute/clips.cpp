#include "forge/brute/design.hpp"
#include "forge/kin/gait.hpp"

namespace swathe::forge::kin::brute_parts {
namespace {

constexpr float impact = 11.0f / 60.0f;  // s into the strike
constexpr Gait gait{.stride = 3.6f,
                    .contact = 15.0f / 48.0f,
                    .landing = {0.38f, 0.1f, 0.42f},
                    .kick = {0.44f, 0.6f, -0.9f},
                    .reach = {0.46f, 0.55f, 0.8f},
                    .roll = 0.4f};

Figure figure() {
    Stance rest = standing(rig);
    rest.legs[0].ball.z += 0.14f;
    rest.legs[1].ball.z -= 0.14f;
    return {.rig = rig,
            .rest = rest,
            .scale = {.body = 1.1f, .arms = 1.3f, .turns = 0.6f},
            .sprawl = {.hips = {0.0f, 0.5f, -0.75f},
                       .lean = 66.0f,
                       .wrist = {0.95f, 0.5f, 0.65f},
                       .ball = {0.42f, 0.34f, -2.06f}},
            .burial = 3.9f};
}

Arm swinging_arm(float phase) {
    const float forward = wave(phase - 0.2f);
    return {.wrist = {0.9f - 0.08f * forward, 1.16f + 0.14f * square(forward) + 0.1f * forward,
                      0.42f + 0.5f * forward},
            .elbow = {0.6f, 0.1f, -1.0f},
            .flex = 8.0f * wave(phase),
            .curl = 0.0f};
}

// It drops onto each foot and rolls over it, and the shoulders arrive late.
Stance run(float phase) {
    const float opposite = glm::fract(phase + 0.5f);
    const auto bounce = [phase](float lag) { return wave(2.0f * (phase - lag)); };
    const float twist = wave(phase + 0.3f);
    return {.hips = {0.1f * wave(phase + 0.08f), 1.13f - 0.07f * bounce(0.0f), -0.22f},
            .lean = {10.0f, -8.0f * twist, -3.0f * wave(phase + 0.08f)},
            .bend = {3.5f * bounce(0.07f), 19.0f * twist, -4.0f * wave(phase)},
            .gaze = {-6.0f + 3.0f * bounce(0.12f), 0.0f, 0.0f},
            .gape = 8.0f + 6.0f * bounce(0.14f),
            .arms = {swinging_arm(phase), swinging_arm(opposite)},
            .legs = {stepping(gait, phase), stepping(gait, opposite)}};
}

Stance braced(glm::vec3 hips, float lean, float bend, const Arm& arm) {
    return {.hips = hips,
            .lean = {lean, 0.0f, 0.0f},
            .bend = {bend, 0.0f, 0.0f},
            .gaze = {0.4f * bend, 0.0f, 0.0f},
            .gape = 26.0f,
            .arms = {arm, arm},
            .legs = figure().rest.legs};
}

Stance towering() {
    return braced({0.0f, 1.27f, -0.16f}, -6.0f, -18.0f,
                  {{0.56f, 3.54f, -0.42f}, {1.0f, 0.0f, 0.3f}, 20.0f, 0.0f});
}

Keys wind_up() {
    const Stance gathered =
        braced({0.0f, 1.04f, -0.26f}, 10.0f, 8.0f, {{0.95f, 1.0f, 0.35f}, {0.7f, 0.0f, -1.0f}, 10.0f, 0.0f});
    const Stance heaving =
        braced({0.0f, 1.16f, -0.22f}, 0.0f, -4.0f, {{1.0f, 2.35f, 1.0f}, {1.0f, -0.7f, -0.2f}, 10.0f, 0.0f});
    return {{0.0f, figure().rest},
            {0.16f, gathered},
            {0.4f, heaving, Ease::in},
            {0.66f, mix(heaving, towering(), 0.93f), Ease::out},
            {0.9f, towering(), Ease::linear}};
}

Keys strike() {
    const Stance falling =
        braced({0.0f, 1.18f, -0.1f}, 10.0f, 4.0f, {{0.42f, 2.75f, 1.45f}, {1.0f, -0.2f, -0.1f}, 10.0f, 0.0f});
    const Stance pounding =
        braced({0.0f, 0.88f, -0.1f}, 30.0f, 22.0f, {{0.4f, 0.5f, 1.5f}, {1.0f, 0.3f, -0.5f}, 0.0f, 0.0f});
    Stance sunk = pounding;
    sunk.hips.y -= 0.07f;
    sunk.bend.x += 4.0f;
    return {{0.0f, towering()},       {0.11f, falling, Ease::in}, {impact, pounding, Ease::linear},
            {0.27f, sunk, Ease::out}, {0.48f, pounding},          {0.9f, figure().rest}};
}

}  // namespace

Repertoire repertoire() {
    return {.figure = figure(),
            .idle = {3.2f, [](float phase) { return breathing(figure(), phase); }},
            .run = {0.8f, run},
            .stride = gait.stride,
            .wind_up = wind_up(),
            .strike = strike(),
            .blow_seconds = impact};
}

}  // namespace swathe::forge::kin::brute_parts
