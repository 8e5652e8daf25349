#include "forge/bomber/design.hpp"
#include "forge/kin/gait.hpp"

namespace swathe::forge::kin::bomber_parts {
namespace {

constexpr Gait gait{.stride = 2.3f,
                    .contact = 7.0f / 24.0f,
                    .landing = {0.27f, 0.04f, 0.3f},
                    .kick = {0.4f, 0.42f, -0.6f},
                    .reach = {0.42f, 0.3f, 0.55f},
                    .roll = 0.55f};

// Each petal swings outward about its own hinge.
Stance opened(Stance stance, float angle) {
    for (std::size_t i = 0; i < extra_joints.size(); ++i) {
        const glm::vec3 axis = glm::normalize(glm::cross(extra_joints[i].position, up));
        stance.extras[i].turn = axis * angle;
    }
    return stance;
}

Figure figure() {
    return {.rig = rig,
            .rest = standing(rig),
            .scale = {.body = 0.55f, .arms = 0.62f, .turns = 0.5f},
            .sprawl = {.hips = {0.0f, 0.46f, -0.45f},
                       .lean = 86.0f,
                       .wrist = {0.72f, 0.15f, 0.34f},
                       .ball = {0.3f, 0.1f, -1.05f}},
            .burial = 2.4f};
}

Stance idle(float phase) {
    return opened(breathing(figure(), phase), 5.0f * square(wave(phase)));
}

// The ball rolls from foot to foot, the arms are out for balance, and the cage rattles.
Stance run(float phase) {
    const float sway = wave(phase + 0.08f);
    const auto flapping = [](float own) {
        return Arm{.wrist = {0.9f, 1.12f + 0.16f * wave(own - 0.55f), 0.08f + 0.18f * wave(own - 0.2f)},
                   .elbow = {0.3f, 0.4f, -1.0f},
                   .flex = 20.0f * wave(own - 0.7f),
                   .curl = -10.0f};
    };
    const float opposite = glm::fract(phase + 0.5f);
    return opened(
        {.hips = {0.06f * sway, 0.64f - 0.03f * wave(2.0f * phase - 0.05f), -0.06f},
         .lean = {7.0f, -12.0f * wave(phase + 0.3f), -7.0f * sway},
         .bend = {2.0f * wave(2.0f * phase - 0.2f), 6.0f * wave(phase + 0.3f), -6.0f * wave(phase - 0.05f)},
         .gaze = {-6.0f, 0.0f, 8.0f * sway},
         .gape = 20.0f,
         .arms = {flapping(phase), flapping(opposite)},
         .legs = {stepping(gait, phase), stepping(gait, opposite)}},
        4.0f + 4.0f * wave(2.0f * phase - 0.3f));
}

Stance primed() {
    Stance stance = figure().rest;
    stance.hips = {0.0f, 0.68f, 0.02f};
    stance.bend.x = -16.0f;
    stance.gaze.x = -55.0f;
    stance.gape = 40.0f;
    stance.arms.fill({{0.98f, 1.55f, -0.55f}, {0.2f, -1.0f, -0.3f}, -20.0f, -30.0f});
    return opened(stance, 82.0f);
}

// It squats, and then rises shaking harder and harder.
Keys wind_up() {
    constexpr int shudders = 16;
    Stance planted = figure().rest;
    planted.hips.y = 0.5f;
    planted.bend.x = 10.0f;
    Keys keys{{0.0f, figure().rest}, {0.15f, planted, Ease::out}};
    for (int i = 1; i <= shudders; ++i) {
        const float progress = static_cast<float>(i) / shudders;
        const float shake = (i % 2 == 0 ? 1.0f : -1.0f) * progress;
        Stance stance = mix(planted, primed(), eased(Ease::out, progress));
        stance.hips.x += 0.02f * shake;
        stance.bend += glm::vec3(0.0f, 4.0f, 5.0f) * shake;
        stance.gaze.y -= 10.0f * shake;
        for (Arm& arm : stance.arms) arm.wrist.y += 0.04f * shake;
        keys.push_back({0.15f + 0.05f * static_cast<float>(i), stance, Ease::linear});
    }
    keys.push_back({1.0f, primed(), Ease::linear});
    return keys;
}

// It bursts as the wind-up ends, so this only shuts the cage again.
Keys strike() {
    return {{0.0f, primed()}, {0.1f, opened(primed(), 100.0f), Ease::out}, {0.5f, figure().rest}};
}

}  // namespace

Repertoire repertoire() {
    return {.figure = figure(),
            .idle = {2.0f, idle},
            .run = {0.4f, run},
            .stride = gait.stride,
            .wind_up = wind_up(),
            .strike = strike(),
            .blow_seconds = 0.1f};
}

}  // namespace swathe::forge::kin::bomber_parts
