#include "forge/kin/gait.hpp"
#include "forge/leaper/design.hpp"

namespace swathe::forge::kin::leaper_parts {
namespace {

constexpr float touchdown = 0.55f;  // s into the strike
constexpr Gait gait{.stride = 5.4f,
                    .contact = 5.0f / 30.0f,
                    .landing = {0.2f, 0.05f, 0.22f},
                    .kick = {0.26f, 0.66f, -1.6f},
                    .reach = {0.3f, 0.35f, 0.9f},
                    .roll = 0.62f};

// Positive lifts raise the tail. Each joint repeats the turn, so it bends in a curve.
Stance with_tail(Stance stance, float lift, float swing = 0.0f) {
    for (std::size_t i = 0; i < extra_joints.size(); ++i) stance.extras[i].turn = {lift, swing, 0.0f};
    return stance;
}

Figure figure() {
    Stance rest = standing(rig);
    rest.legs[0].ball.z += 0.12f;
    rest.legs[1].ball.z -= 0.08f;
    for (Leg& leg : rest.legs) leg.ball.x += 0.08f;
    rest.arms.fill({{0.52f, 0.92f, 0.5f}, {0.4f, -0.8f, -0.7f}, 0.0f, 0.0f});
    return {.rig = rig,
            .rest = rest,
            .scale = {.body = 1.0f, .arms = 0.7f, .turns = 0.45f},
            .sprawl = {.hips = {0.0f, 0.36f, -0.4f},
                       .lean = 2.0f,
                       .wrist = {0.52f, 0.54f, 0.35f},
                       .ball = {0.36f, 0.14f, -2.02f}},
            .burial = 2.7f};
}

Stance idle(float phase) {
    Stance stance = breathing(figure(), phase);
    for (std::size_t i = 0; i < extra_joints.size(); ++i) {
        const float lag = 0.12f * static_cast<float>(i);
        stance.extras[i].turn.y = 11.0f * (wave(phase - lag) + wave(lag));
    }
    return stance;
}

// It bounds: the feet land one just after the other, and then it flies.
Stance run(float phase) {
    const auto surge = [phase](float peak) { return wave(phase - peak + 0.25f); };
    const Arm arm{.wrist = {0.56f, 1.04f + 0.14f * surge(0.6f), 0.52f + 0.1f * surge(0.7f)},
                  .elbow = {0.4f, -0.8f, -0.6f},
                  .flex = 12.0f * surge(0.2f),
                  .curl = 8.0f - 16.0f * surge(0.75f)};
    Stance stance{.hips = {0.0f, 1.14f + 0.12f * surge(0.66f), -0.25f},
                  .lean = {-6.0f * surge(0.4f), 4.0f * surge(0.1f), 3.0f * surge(0.3f)},
                  .bend = {-9.0f * surge(0.45f), 0.0f, 0.0f},
                  .gaze = {-6.0f, 0.0f, 0.0f},
                  .gape = 16.0f + 10.0f * surge(0.6f),
                  .arms = {arm, arm},
                  .legs = {stepping(gait, phase), stepping(gait, glm::fract(phase - 1.0f / 6.0f))}};
    for (std::size_t i = 0; i < extra_joints.size(); ++i)
        stance.extras[i].turn.x = 11.0f * surge(0.15f + 0.12f * static_cast<float>(i)) - 2.0f;
    return stance;
}

// Chest to the floor and scythes wide, with the tail curled high enough to show over a pack.
Stance coiled() {
    Stance stance = figure().rest;
    stance.hips = {0.0f, 0.72f, -0.46f};
    stance.lean.x = 16.0f;
    stance.gaze.x = -24.0f;
    stance.gape = 34.0f;
    stance.arms.fill({{0.74f, 0.72f, 0.3f}, {0.3f, -0.6f, -1.0f}, -25.0f, -20.0f});
    for (Leg& leg : stance.legs) leg.heel = -22.0f;
    return with_tail(stance, 32.0f);
}

Keys wind_up() {
    Stance alert = with_tail(figure().rest, -6.0f);
    alert.hips.y += 0.07f;
    alert.bend.x = -12.0f;
    for (Arm& arm : alert.arms) arm.wrist += glm::vec3(0.1f, 0.2f, -0.05f);
    return {{0.0f, figure().rest},
            {0.1f, alert},
            {0.38f, mix(alert, coiled(), 0.92f)},
            {0.55f, coiled(), Ease::linear}};
}

// The rules carry it along the arc, so this is only what the body does on the way.
Keys strike() {
    const auto flying = [](float pitch, const Arm& arm, const Leg& leg, float tail) {
        return with_tail({.hips = {0.0f, 1.05f, -0.2f},
                          .lean = {pitch, 0.0f, 0.0f},
                          .bend = {-6.0f, 0.0f, 0.0f},
                          .gaze = {0.5f * pitch, 0.0f, 0.0f},
                          .gape = 40.0f,
                          .arms = {arm, arm},
                          .legs = {leg, leg}},
                         tail);
    };
    const Leg trailing{{0.24f, 0.45f, -1.6f}, 100.0f, 130.0f};
    const Stance launch = flying(-24.0f, {{0.42f, 1.25f, 0.75f}, {0.8f, -0.7f, -0.4f}, 0.0f, 0.0f},
                                 {{0.24f, 0.34f, -1.15f}, 70.0f, 70.0f}, -4.0f);
    const Stance soaring =
        flying(-8.0f, {{0.62f, 1.6f, 0.72f}, {0.8f, -0.8f, -0.2f}, -15.0f, -25.0f}, trailing, 2.0f);
    const Stance stooping = flying(-10.0f, {{0.56f, 1.68f, 0.66f}, {0.8f, -0.8f, -0.1f}, -20.0f, -30.0f},
                                   {{0.32f, 0.35f, 0.2f}, -15.0f, -10.0f}, 10.0f);
    Stance landed = with_tail(figure().rest, 14.0f);
    landed.lean.x = 6.0f;
    landed.gape = 36.0f;
    landed.arms.fill({{0.26f, 1.0f, 0.9f}, {1.0f, -0.3f, -0.2f}, 15.0f, 10.0f});
    Stance crouched = with_tail(landed, -2.0f);
    crouched.hips = {0.0f, 0.8f, -0.2f};
    crouched.arms.fill({{0.34f, 0.8f, 0.72f}, {1.0f, -0.4f, -0.6f}, -5.0f, 0.0f});
    return {{0.0f, coiled()},      {0.1f, launch, Ease::out},         {0.26f, soaring},
            {0.46f, stooping},     {touchdown, landed, Ease::linear}, {0.67f, crouched, Ease::out},
            {0.95f, figure().rest}};
}

}  // namespace

Repertoire repertoire() {
    return {.figure = figure(),
            .idle = {2.0f, idle},
            .run = {0.5f, run},
            .stride = gait.stride,
            .wind_up = wind_up(),
            .strike = strike(),
            .blow_seconds = touchdown};
}

}  // namespace swathe::forge::kin::leaper_parts
