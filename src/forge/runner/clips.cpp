// The runner's gaits, and its poses off the ground.

#include "forge/civilian/pace.hpp"
#include "forge/kin/gait.hpp"
#include "forge/runner/design.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::android {
namespace {

using folk::swung;
using kin::Stance;
using kin::wave;

constexpr folk::Pace bounding{.stride = Runner::run_stride,
                              .contact = 0.2f,
                              .lead = 0.36f,
                              .heel_strike = 2,
                              .push_off = 65,
                              .dangle = 125,
                              .kick = {0.0f, 0.95f, -0.75f},
                              .reach = {0.0f, 0.55f, 0.6f},
                              .hips = 0.93f,
                              .bob = 0.09f,
                              .lowest = 0.1f,
                              .stoop = 19.0f,
                              .twist = 13.0f,
                              .swing = 62.0f,
                              .elbow = 85.0f};
constexpr folk::Pace sneaking{.stride = Runner::sneak_stride,
                              .contact = 0.5f,
                              .hips = 0.6f,
                              .stoop = 42.0f,
                              .swing = 20.0f,
                              .elbow = 80.0f};

Stance ready(float phase) {
    return {.hips = {0.0f, 0.87f + 0.008f * wave(phase), 0.0f},
            .lean = {6.0f, -12.0f, 0.0f},
            .bend = {3.0f + wave(phase), 6.0f, 0.0f},
            .gaze = {},
            .arms = {swung(0.0f, 35.0f), swung(5.0f, 65.0f)},
            .legs = {{{.ball = {0.16f, 0.02f, 0.26f}}, {.ball = {0.17f, 0.02f, -0.08f}, .heel = 12.0f}}}};
}

Stance scaling(float phase) {
    Stance stance{.hips = {0.03f * wave(phase), 0.9f, 0.08f},
                  .lean = {5.0f, 0.0f, 0.0f},
                  .bend = {0.0f, 0.0f, -8.0f * wave(phase + 0.25f)},
                  .gaze = {-40.0f, 0.0f, 0.0f}};
    for (std::size_t side = 0; side < 2; ++side) {
        const float own = phase + 0.5f * static_cast<float>(side);
        const float height = wave(own + 0.25f);
        const float clear = saturate(-wave(own));  // of the wall, while it reaches up
        stance.arms[side] = {.wrist = {0.24f, 1.48f + 0.28f * height, 0.25f - 0.1f * clear},
                             .elbow = {1.0f, -0.6f, -0.3f},
                             .curl = 35.0f};
        stance.legs[side] = {.ball = {0.17f, 0.33f - 0.24f * height, 0.34f - 0.12f * saturate(wave(own))},
                             .heel = 30.0f};
    }
    return stance;
}

Stance leaping(float /*phase*/) {
    return {.hips = {0.0f, 0.95f, 0.0f},
            .lean = {12.0f, -10.0f, 0.0f},
            .bend = {0.0f, 22.0f, 0.0f},
            .gaze = {-6.0f, 0.0f, 0.0f},
            .arms = {swung(-65.0f, 45.0f), swung(45.0f, 80.0f)},
            .legs = {{{{0.1f, 0.45f, 0.3f}, 55.0f, 55.0f}, {{0.1f, 0.3f, -0.68f}, 105.0f, 110.0f}}}};
}

Stance falling(float phase) {
    const kin::Arm spread{
        .wrist = {0.58f, 1.32f + 0.03f * wave(phase), 0.04f}, .elbow = {0.2f, -0.5f, -1.0f}, .curl = 15.0f};
    return {.hips = {0.0f, 0.92f, 0.0f},
            .lean = {4.0f, 0.0f, 0.0f},
            .bend = {10.0f, 0.0f, 0.0f},
            .gaze = {16.0f, 0.0f, 0.0f},
            .arms = {spread, spread},
            .legs = {{{{0.13f, 0.1f, 0.34f}, 25.0f, 25.0f},
                      {{0.13f, 0.3f + 0.03f * wave(phase), -0.22f}, 75.0f, 75.0f}}}};
}

Stance dashing(float /*phase*/) {
    return {.hips = {0.0f, 0.85f, -0.1f},
            .lean = {48.0f, 0.0f, 0.0f},
            .bend = {4.0f, 0.0f, 0.0f},
            .gaze = {8.0f, 0.0f, 0.0f},
            .arms = {swung(-38.0f, 10.0f), swung(-38.0f, 10.0f)},
            .legs = {{{{0.1f, 0.3f, -0.1f}, 85.0f, 85.0f}, {{0.1f, 0.25f, -0.85f}, 115.0f, 120.0f}}}};
}

Stance sliding(float /*phase*/) {
    const kin::Arm trailing{.wrist = {0.42f, 1.05f, -0.25f}, .elbow = {0.5f, 0.0f, -1.0f}, .curl = 5.0f};
    return {.hips = {0.0f, 0.2f, 0.05f},
            .lean = {-52.0f, 0.0f, 0.0f},
            .bend = {18.0f, 14.0f, 0.0f},
            .gaze = {},
            .arms = {trailing, swung(40.0f, 30.0f)},
            .legs = {{{{0.12f, 0.03f, 0.48f}, 0.0f, 0.0f}, {{0.1f, 0.17f, 0.86f}, -55.0f, -55.0f}}}};
}

Stance vaulting(float /*phase*/) {
    return {.hips = {0.0f, 0.78f, -0.08f},
            .lean = {42.0f, 0.0f, 0.0f},
            .bend = {16.0f, 0.0f, 0.0f},
            .gaze = {10.0f, 0.0f, 0.0f},
            .arms = {swung(62.0f, 15.0f), swung(55.0f, 25.0f)},
            .legs = {{{{0.2f, 0.36f, 0.16f}, 40.0f, 30.0f}, {{0.1f, 0.12f, -0.3f}, 80.0f, 80.0f}}}};
}

Stance slamming(float /*phase*/) {
    return {.hips = {0.0f, 0.75f, -0.05f},
            .lean = {25.0f, 0.0f, 0.0f},
            .bend = {15.0f, -25.0f, 0.0f},
            .gaze = {45.0f, 0.0f, 0.0f},
            .arms = {swung(35.0f, 20.0f), swung(-95.0f, 85.0f)},
            .legs = {{{{0.16f, 0.2f, 0.25f}, 25.0f, 25.0f}, {{0.14f, 0.3f, -0.35f}, 100.0f, 100.0f}}}};
}

struct Repertory {
    std::string_view name;
    float seconds;
    Stance (*stance_at)(float phase);
};

// In the order of Feat.
constexpr std::array<Repertory, feat_count> repertory{{
    {"stand", 0.5f, ready},
    {"run", 1.0f, [](float phase) { return folk::going(bounding, phase); }},
    {"sneak", 0.5f, [](float phase) { return folk::going(sneaking, phase); }},
    {"climb", 0.5f, scaling},
    {"leap", 0.05f, leaping},
    {"fall", 0.25f, falling},
    {"dash", 0.05f, dashing},
    {"slide", 0.05f, sliding},
    {"vault", 0.05f, vaulting},
    {"slam", 0.05f, slamming},
}};

}  // namespace

mesh::Clip record_feat(Feat feat, std::span<const mesh::Joint> skeleton) {
    const Repertory& entry = repertory[static_cast<std::size_t>(feat)];
    return record_clip(std::string(entry.name), entry.seconds, true, [&](float seconds) {
        return kin::pose_of(folk::rig, skeleton, folk::carried(entry.stance_at(seconds / entry.seconds)));
    });
}

}  // namespace swathe::forge::android
