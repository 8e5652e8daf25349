#include "forge/husk/clips.hpp"

#include "forge/husk/rig.hpp"
#include "forge/kin/gait.hpp"

namespace swathe::forge::kin::husk_parts {
namespace {

constexpr float blow_seconds = 0.1f;
constexpr Gait gait{.stride = 3.5f,
                    .contact = 7.0f / 30.0f,
                    .landing = {0.14f, 0.05f, 0.27f},
                    .kick = {0.2f, 0.85f, -1.45f},
                    .reach = {0.22f, 0.35f, 1.05f}};

// Swings against the leg of its own side, and rakes the air at the front.
Arm running_arm(float phase) {
    const float forward = wave(phase - 0.17f);
    const float rising = wave(phase + 0.08f);
    return {
        .wrist = {0.47f - 0.08f * forward, 0.80f + 0.17f * square(forward) + 0.06f * forward - 0.07f * rising,
                  0.24f + 0.5f * forward},
        .elbow = {0.7f, 0.2f, -1.0f},
        .flex = -5.0f + 15.0f * rising,
        .curl = 12.0f - 22.0f * wave(phase - 0.25f)};
}

Stance run(float phase) {
    const float opposite = glm::fract(phase + 0.5f);
    const auto bounce = [phase](float lag) { return wave(2.0f * (phase - lag)); };
    const float twist = wave(phase + 0.33f);
    return {.hips = {0.025f * wave(phase + 0.1f), 0.87f - 0.045f * bounce(-0.01f), -0.2f},
            .lean = {19.0f, -10.0f * twist, 4.0f * wave(phase + 0.1f)},
            .bend = {4.0f * bounce(0.04f), 24.0f * twist, -8.0f * twist},
            .gaze = {-16.0f + 3.0f * bounce(0.1f), 3.0f * twist, 0.0f},
            .gape = 18.0f + 7.0f * bounce(0.14f),
            .arms = {running_arm(phase), running_arm(opposite)},
            .legs = {stepping(gait, phase), stepping(gait, opposite)}};
}

// Rears up with both arms flung wide, which doubles its outline and bares the furnace.
Stance reared() {
    return {.hips = {0.0f, 0.94f, -0.24f},
            .lean = {-8.0f, -8.0f, 0.0f},
            .bend = {-24.0f, -14.0f, 0.0f},
            .gaze = {-12.0f, 0.0f, 6.0f},
            .gape = 42.0f,
            .arms = {{{{0.78f, 1.75f, 0.18f}, {0.6f, -1.0f, -0.6f}, 5.0f, -20.0f},
                      {{0.62f, 2.1f, -0.28f}, {1.0f, -0.5f, -0.4f}, 10.0f, -20.0f}}}};
}

Keys wind_up() {
    Stance gathered{.hips = {0.0f, 0.8f, -0.2f}, .bend = {10.0f, 0.0f, 0.0f}};
    for (Arm& arm : gathered.arms) arm = {{0.62f, 0.8f, 0.28f}, {0.8f, -0.1f, -1.0f}, 15.0f, 35.0f};
    return {{0.0f, {}},
            {0.09f, gathered},
            {0.32f, mix(gathered, reared(), 0.93f)},
            {0.5f, reared(), Ease::linear}};
}

Keys strike() {
    const Stance blow{.hips = {0.0f, 0.82f, 0.05f},
                      .lean = {12.0f, 8.0f, 0.0f},
                      .bend = {4.0f, 16.0f, 0.0f},
                      .gaze = {-8.0f, 0.0f, -5.0f},
                      .gape = 35.0f,
                      .arms = {{{{0.42f, 1.25f, 0.95f}, {1.0f, -0.2f, -0.3f}, 10.0f, 0.0f},
                                {{0.12f, 1.4f, 1.2f}, {1.0f, 0.0f, -0.2f}, 10.0f, 0.0f}}}};
    Stance overhead = mix(reared(), blow, 0.45f);
    overhead.arms[0].wrist = {0.75f, 1.65f, 0.6f};
    overhead.arms[1].wrist = {0.5f, 2.05f, 0.55f};
    const Stance spent{.hips = {0.0f, 0.74f, 0.04f},
                       .lean = {18.0f, 12.0f, 0.0f},
                       .bend = {6.0f, 22.0f, 0.0f},
                       .gaze = {-5.0f, 6.0f, -8.0f},
                       .gape = 10.0f,
                       .arms = {{{{0.55f, 0.65f, 0.5f}, {1.0f, 0.2f, -0.8f}, 20.0f, 40.0f},
                                 {{-0.05f, 0.75f, 0.9f}, {1.0f, 0.3f, -0.3f}, 25.0f, 45.0f}}}};
    return {{0.0f, reared()},
            {0.065f, overhead, Ease::in},
            {blow_seconds, blow, Ease::linear},
            {0.13f, mix(blow, spent, 0.35f), Ease::linear},
            {0.34f, spent, Ease::spring},
            {0.5f, {}}};
}

}  // namespace

Repertoire repertoire() {
    return {.figure = {rig},
            .idle = {2.4f, [](float phase) { return breathing({rig}, phase); }},
            .run = {0.5f, run},
            .stride = gait.stride,
            .wind_up = wind_up(),
            .strike = strike(),
            .blow_seconds = blow_seconds};
}

}  // namespace swathe::forge::kin::husk_parts
