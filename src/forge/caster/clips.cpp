#include "forge/caster/design.hpp"
#include "forge/kin/gait.hpp"

namespace swathe::forge::kin::caster_parts {
namespace {

constexpr float release = 0.15f;  // s into the strike
constexpr Gait gait{.stride = 3.4f,
                    .contact = 16.0f / 48.0f,
                    .landing = {0.1f, 0.04f, 0.5f},
                    .kick = {0.14f, 0.45f, -0.85f},
                    .reach = {0.14f, 0.35f, 0.95f},
                    .roll = 0.7f};

Extra& extra(Stance& stance, Joint joint) {
    return stance.extras[joint - first_extra];
}

Figure figure() {
    Stance rest = standing(rig);
    rest.legs[0].ball.z += 0.1f;
    rest.legs[1].ball.z -= 0.1f;
    Sprawl sprawl{.hips = {0.0f, 0.3f, -0.55f},
                  .lean = 82.0f,
                  .wrist = {0.5f, 0.17f, 0.3f},
                  .ball = {0.2f, 0.16f, -1.88f}};
    // On the floor, it carries the orb above its back.
    sprawl.extras[orb - first_extra].shift = {0.0f, 0.0f, -0.98f};
    sprawl.extras[tabard - first_extra].turn.x = 34.0f;
    return {.rig = rig,
            .rest = rest,
            .scale = {.body = 1.0f, .arms = 0.9f, .turns = 0.6f},
            .sprawl = sprawl,
            .burial = 3.5f};
}

Stance idle(float phase) {
    Stance stance = breathing(figure(), phase);
    extra(stance, orb) = {{0.0f, 0.0f, 35.0f * wave(phase)}, up * (0.04f * wave(2.0f * phase))};
    extra(stance, halo).turn.z = -8.0f * wave(phase);
    return stance;
}

// Long, level steps, with the orb carried as if it might spill.
Stance run(float phase) {
    const auto bounce = [phase](float lag) { return wave(2.0f * (phase - lag)); };
    Stance stance = figure().rest;
    stance.hips = {0.025f * wave(phase + 0.1f), 1.22f - 0.03f * bounce(0.04f), -0.05f};
    stance.lean = {7.0f, -9.0f * wave(phase + 0.3f), 3.0f * wave(phase + 0.1f)};
    stance.bend = {-2.0f, 11.0f * wave(phase + 0.3f), -4.0f * wave(phase + 0.1f)};
    stance.gaze.x = 4.0f;
    for (Arm& arm : stance.arms) arm.wrist.y -= 0.08f + 0.03f * bounce(0.14f);
    stance.legs = {stepping(gait, phase), stepping(gait, glm::fract(phase + 0.5f))};
    extra(stance, orb) = {{0.0f, 0.0f, 20.0f * wave(phase)}, up * (-0.03f * bounce(0.2f))};
    extra(stance, halo).turn.z = 5.0f * wave(phase - 0.1f);
    extra(stance, tabard).turn.x = -24.0f + 6.0f * bounce(-0.2f);
    extra(stance, train).turn = {20.0f + 6.0f * bounce(0.15f), 0.0f, 7.0f * wave(phase - 0.15f)};
    return stance;
}

// The halo rises to ring the orb, high over the horde.
Stance exalted() {
    Stance stance = figure().rest;
    stance.hips = {0.0f, 1.33f, -0.03f};
    stance.bend.x = -12.0f;
    stance.gaze.x = -35.0f;
    stance.gape = 30.0f;
    stance.arms.fill({{0.84f, 2.58f, -0.02f}, {0.7f, -0.7f, -0.5f}, 10.0f, -20.0f});
    for (Leg& leg : stance.legs) leg.heel = 12.0f;
    extra(stance, orb) = {{0.0f, 0.0f, 170.0f}, {0.0f, 1.36f, -0.3f}};
    extra(stance, halo) = {{8.0f, 0.0f, 0.0f}, {0.0f, 0.86f, 0.36f}};
    extra(stance, train).turn.x = 14.0f;
    extra(stance, tabard).turn.x = -10.0f;
    return stance;
}

Keys wind_up() {
    Stance gathered = figure().rest;
    gathered.hips.y -= 0.1f;
    gathered.bend.x = 12.0f;
    gathered.gaze.x = 20.0f;
    for (Arm& arm : gathered.arms) arm.wrist += glm::vec3(-0.06f, -0.2f, 0.04f);
    // The orb swings out ahead to clear the mask.
    Stance lifting = mix(gathered, exalted(), 0.5f);
    lifting.arms.fill({{0.52f, 2.1f, 0.55f}, {0.8f, -0.7f, -0.3f}, 0.0f, -10.0f});
    extra(lifting, orb).shift.z = 0.1f;
    extra(lifting, halo).shift = {0.0f, 0.4f, -0.05f};
    return {{0.0f, figure().rest},
            {0.16f, gathered},
            {0.38f, lifting, Ease::in},
            {0.62f, mix(lifting, exalted(), 0.94f), Ease::out},
            {0.9f, exalted(), Ease::linear}};
}

Keys strike() {
    Stance hurling = figure().rest;
    hurling.hips = {0.0f, 1.18f, 0.12f};
    hurling.lean.x = 10.0f;
    hurling.bend.x = 14.0f;
    hurling.gape = 30.0f;
    hurling.arms.fill({{0.3f, 2.0f, 1.08f}, {1.0f, -0.4f, -0.1f}, -25.0f, -20.0f});
    extra(hurling, orb) = {{0.0f, 0.0f, 90.0f}, {0.0f, 0.95f, 0.35f}};
    extra(hurling, halo).shift = {0.0f, 0.25f, -0.05f};
    extra(hurling, train).turn.x = 24.0f;
    extra(hurling, tabard).turn.x = -18.0f;
    Stance spent = hurling;
    spent.hips.y = 1.12f;
    spent.bend.x = 22.0f;
    spent.arms.fill({{0.5f, 1.3f, 0.8f}, {1.0f, -0.1f, -0.6f}, 10.0f, 20.0f});
    extra(spent, orb) = {{}, {0.0f, 0.2f, 0.05f}};
    extra(spent, halo) = {};
    return {
        {0.0f, exalted()}, {release, hurling, Ease::in}, {0.35f, spent, Ease::out}, {0.7f, figure().rest}};
}

}  // namespace

Repertoire repertoire() {
    return {.figure = figure(),
            .idle = {3.0f, idle},
            .run = {0.8f, run},
            .stride = gait.stride,
            .wind_up = wind_up(),
            .strike = strike(),
            .blow_seconds = release};
}

}  // namespace swathe::forge::kin::caster_parts
