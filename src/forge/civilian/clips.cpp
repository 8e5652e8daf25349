// How civilians stand, walk and run.

#include "forge/civilian/design.hpp"
#include "forge/kin/gait.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::folk {
namespace {

using kin::Stance;
using kin::wave;

// One way of getting along. In all of them the left foot lands at phase 0, so any two can be blended.
struct Pace {
    float stride;            // m that the ground passes in a loop
    float contact = 0.6f;    // the share of the loop for which a foot is down
    float lead = 0.41f;      // m that the ball lands ahead of the hips
    float heel_strike = 18;  // degrees that the toes are up by then
    float push_off = 52;     // degrees that the heel is up as the foot leaves
    float dangle = 62;       // and at most, in the air
    glm::vec3 kick{0.0f, 0.075f, -0.15f},
        reach{0.0f, 0.03f, 0.12f};       // from leaving and landing; see kin::Gait
    float hips = 0.913f, bob = 0.03f;    // m: their greatest height, and how far they sink from it
    float lowest = 0.05f;                // the phase at which they have
    float stoop = 2.0f, twist = 6.0f;    // degrees
    float swing = 18.0f, elbow = 16.0f;  // degrees, of the arms
};

constexpr Pace strolling{.stride = 1.3f};
constexpr Pace striding{.stride = 1.5f,
                        .contact = 0.58f,
                        .lead = 0.45f,
                        .heel_strike = 22,
                        .push_off = 58,
                        .dangle = 68,
                        .bob = 0.042f,
                        .stoop = 4.0f,
                        .twist = 9.0f,
                        .swing = 30.0f,
                        .elbow = 48.0f};
constexpr Pace trudging{.stride = 1.14f,
                        .contact = 0.63f,
                        .lead = 0.38f,
                        .heel_strike = 10,
                        .push_off = 42,
                        .dangle = 48,
                        .kick = {0.0f, 0.06f, -0.12f},
                        .hips = 0.9f,
                        .bob = 0.028f,
                        .stoop = 7.0f,
                        .twist = 3.0f};
constexpr Pace ambling{
    .stride = 1.2f, .lead = 0.39f, .heel_strike = 14, .bob = 0.028f, .twist = 3.0f, .swing = 10.0f};
constexpr Pace sprinting{.stride = 3.0f,
                         .contact = 0.25f,
                         .lead = 0.34f,
                         .heel_strike = 4,
                         .push_off = 60,
                         .dangle = 115,
                         .kick = {0.0f, 0.72f, -0.62f},
                         .reach = {0.0f, 0.26f, 0.42f},
                         .hips = 0.92f,
                         .bob = 0.07f,
                         .lowest = 0.12f,
                         .stoop = 11.0f,
                         .twist = 11.0f,
                         .swing = 48.0f,
                         .elbow = 88.0f};

// The foot lands on its heel, rolls flat, and leaves from its ball. Whichever is down keeps to the ground.
kin::Leg footfall(const Pace& pace, float phase) {
    const float air = 1.0f - pace.contact;
    const float pitch = sample<float>({{0.0f, -pace.heel_strike},
                                       {0.18f * pace.contact, 0.0f, Ease::out},
                                       {0.45f * pace.contact, 0.0f},
                                       {pace.contact, pace.push_off, Ease::in},
                                       {pace.contact + 0.22f * air, pace.dangle, Ease::out},
                                       {1.0f, -pace.heel_strike}},
                                      phase);
    const auto planted = [&](float when, float tipped) {
        const glm::vec3 ball = rig.at(kin::foot);
        const glm::vec3 heel{ball.x, 0.0f, heel_z};
        return heel + turned({std::min(tipped, 0.0f), 0.0f, 0.0f}) * (ball - heel) +
               glm::vec3(-0.015f, 0.0f, pace.lead - ball.z - pace.stride * when);
    };
    if (phase <= pace.contact) return {planted(phase, pitch), pitch, std::min(pitch, 0.0f)};
    const float flight = (phase - pace.contact) / air;
    const glm::vec3 leaving = planted(pace.contact, 0.0f);
    const glm::vec3 landing = planted(0.0f, -pace.heel_strike);
    const glm::vec3 ball = kin::curve(leaving, leaving + pace.kick, landing + pace.reach, landing, flight);
    // The toes straighten only as the ground leaves them room.
    return {ball, pitch, std::min(pitch, 450.0f * (ball.y - leaving.y))};
}

// Lowers the hips, if they need it, until both feet are within reach.
void settle(Stance& stance) {
    for (const Side side : {Side::left, Side::right}) {
        const kin::Leg& leg = stance.legs[static_cast<std::size_t>(side)];
        const glm::vec3 ankle =
            leg.ball + turned({leg.heel, 0.0f, 0.0f}) * (rig.at(kin::hock) - rig.at(kin::foot));
        const glm::vec3 socket =
            stance.hips + turned(stance.lean) * kin::on_side(side, rig.at(kin::thigh) - rig.at(kin::pelvis));
        const glm::vec3 line = socket - kin::on_side(side, ankle);
        const float highest =
            std::sqrt(square(0.994f * rig.span(kin::thigh)) - length_squared(horizontal(line)));
        stance.hips.y -= std::max(line.y - highest, 0.0f);
    }
}

// Arms are described as if the chest were where it was modelled, and `carried` moves them with it.
kin::Arm swung(float angle, float elbow) {
    const auto hanging = [](float forward) { return turned({-forward, 0.0f, 0.0f}) * -up; };
    const glm::vec3 wrist =
        rig.at(kin::upper_arm) + hanging(angle) * 0.245f + hanging(angle + elbow) * 0.225f;
    return {.wrist = wrist + leftward * (0.07f - 0.0005f * elbow),
            .elbow = hanging(angle - 90.0f) + leftward * 0.3f,
            .curl = 22.0f + 0.75f * elbow};
}

constexpr kin::Arm holding_phone{
    .wrist = {0.1f, 1.225f, 0.225f}, .elbow = {0.5f, -1.0f, -0.3f}, .flex = -12.0f, .curl = 48.0f};
constexpr kin::Arm behind_back{
    .wrist = {0.085f, 0.95f, -0.17f}, .elbow = {1.0f, 0.0f, -0.6f}, .flex = 15.0f, .curl = 40.0f};
constexpr kin::Arm in_pocket{
    .wrist = {0.145f, 0.935f, 0.075f}, .elbow = {0.55f, 0.0f, -1.0f}, .flex = 35.0f, .curl = 60.0f};

Stance carried(Stance stance) {
    settle(stance);
    const glm::quat half_bend = turned(stance.bend * 0.5f);
    const Transform chest = Transform{stance.hips, turned(stance.lean)} *
                            Transform{rig.at(kin::spine) - rig.at(kin::pelvis), half_bend} *
                            Transform{rig.at(kin::chest) - rig.at(kin::spine), half_bend} *
                            Transform{-rig.at(kin::chest)};
    for (const Side side : {Side::left, Side::right}) {
        kin::Arm& arm = stance.arms[static_cast<std::size_t>(side)];
        arm.wrist = kin::on_side(side, chest.apply(kin::on_side(side, arm.wrist)));
        arm.elbow = kin::on_side(side, chest.rotation * kin::on_side(side, arm.elbow));
    }
    return stance;
}

Stance going(const Pace& pace, float phase) {
    const float sunk = 0.5f + 0.5f * wave(2.0f * (phase - pace.lowest) + 0.25f);
    const float turn = pace.twist * wave(phase + 0.25f);
    const float sway = wave(phase - 0.03f);
    Stance stance{.hips = {0.016f * sway, pace.hips - pace.bob * sunk, 0.0f},
                  .lean = {pace.stoop, -turn, 2.5f * sway},
                  .bend = {0.3f * pace.stoop + 1.5f * sunk - 2.0f, 2.0f * turn, -3.0f * sway},
                  .gaze = {1.5f * sunk - 2.0f, 0.0f, sway},
                  .gape = 0.0f};
    for (std::size_t side = 0; side < 2; ++side) {
        const float own = glm::fract(phase + 0.5f * static_cast<float>(side));
        stance.legs[side] = footfall(pace, own);
        stance.arms[side] = swung(pace.swing * wave(own - 0.27f) - 0.25f * pace.elbow,
                                  pace.elbow + 0.4f * pace.swing * (0.4f + wave(own - 0.34f)));
    }
    stance.extras[tress - kin::first_extra].turn = glm::vec3(pace.stoop * (2.5f + wave(2.0f * phase - 0.3f)),
                                                             0.0f, 2.0f * pace.twist * wave(phase - 0.2f));
    return stance;
}

// The weight passes from one leg to the other and back, between breaths.
Stance at_ease(float phase) {
    const float weight = std::tanh(2.5f * wave(phase + 0.1f));
    const float breath = wave(2.0f * phase);
    const kin::Arm arm = swung(-3.0f + breath, 15.0f);
    return {.hips = {0.028f * weight, 0.915f, 0.0f},
            .lean = {0.0f, 3.0f * weight, 3.0f * weight},
            .bend = {-1.5f + breath, 0.0f, -5.0f * weight},
            .gaze = {-2.0f, 0.0f, 2.0f * weight},
            .gape = 0.0f,
            .arms = {arm, arm},
            .legs = {{{.ball = {0.108f, 0.02f, 0.14f}}, {.ball = {0.108f, 0.02f, 0.09f}}}}};
}

Stance looking_about(float phase) {
    Stance stance = at_ease(phase);
    const glm::vec3 level{-2.0f, 0.0f, 0.0f};
    const glm::vec3 left{-5.0f, 52.0f, 3.0f};
    const glm::vec3 right{-16.0f, -44.0f, -4.0f};
    stance.gaze = sample<glm::vec3>(
        {{0.08f, level}, {0.18f, left}, {0.38f, left}, {0.52f, right}, {0.76f, right}, {0.88f, level}},
        phase);
    stance.bend.y += 0.25f * stance.gaze.y;
    return stance;
}

// Hands behind the back, and a foot that taps.
Stance waiting(float phase) {
    Stance stance = at_ease(phase);
    stance.arms = {behind_back, behind_back};
    stance.bend.x -= 3.0f;
    stance.gaze += glm::vec3(-4.0f - 3.0f * wave(2.0f * phase), 16.0f * wave(phase), 0.0f);
    stance.legs[1].toes = -24.0f * saturate(3.0f * wave(phase + 0.1f)) * square(wave(5.0f * phase));
    return stance;
}

Stance reading(Stance stance, float scroll) {
    stance.arms[1] = holding_phone;
    stance.arms[1].flex += 3.0f * scroll;
    stance.bend.x += 3.0f;
    stance.gaze = {24.0f + scroll, -9.0f, 3.0f};
    return stance;
}

Stance trudge_at(float phase) {
    Stance stance = going(trudging, phase);
    stance.arms = {in_pocket, in_pocket};
    stance.gaze.x += 13.0f;
    stance.bend.z -= 2.0f * wave(phase);
    return stance;
}

Stance frightened(float phase) {
    Stance stance = going(sprinting, phase);
    stance.gape = 14.0f;
    stance.extras[brows - kin::first_extra].shift = up * 0.014f;
    return stance;
}

// With the head turned to see what follows.
Stance flee_at(float phase) {
    Stance stance = frightened(phase);
    stance.gaze += glm::vec3(-6.0f, 22.0f + 9.0f * wave(phase + 0.2f), 0.0f);

    return stance;
}

// With both hands in the air.
Stance panic_at(float phase) {
    Stance stance = frightened(phase);
    stance.bend.x -= 12.0f;
    stance.gaze += glm::vec3(-10.0f, 12.0f * wave(phase), 0.0f);
    for (std::size_t side = 0; side < 2; ++side) {
        const float own = phase + 0.5f * static_cast<float>(side);
        stance.arms[side] = {.wrist = {0.33f + 0.05f * wave(own), 1.62f + 0.06f * wave(own + 0.2f),
                                       0.15f + 0.06f * wave(own - 0.25f)},
                             .elbow = {0.8f, -0.6f, 0.5f},
                             .flex = 18.0f * wave(own - 0.15f),
                             .curl = -5.0f};
    }
    return stance;
}

struct Routine {
    std::string_view name;
    float seconds;
    float stride;
    Stance (*stance_at)(float phase);
};

// In the order of Act.
constexpr std::array<Routine, act_count> routines{{
    {"look_about", 7.0f, 0.0f, looking_about},
    {"wait", 6.0f, 0.0f, waiting},
    {"check_phone", 5.0f, 0.0f, [](float phase) { return reading(at_ease(phase), wave(4.0f * phase)); }},
    {"stroll", 1.1f, strolling.stride, [](float phase) { return going(strolling, phase); }},
    {"brisk", 0.9f, striding.stride, [](float phase) { return going(striding, phase); }},
    {"trudge", 1.1f, trudging.stride, trudge_at},
    {"walk_and_text", 1.1f, ambling.stride,
     [](float phase) { return reading(going(ambling, phase), wave(2.0f * phase)); }},
    {"flee", 0.6f, sprinting.stride, flee_at},
    {"panic", 0.6f, sprinting.stride, panic_at},
}};

void drape_hems(mesh::Pose& pose) {
    const auto pitch_of_thigh = [&](Side side) {
        const glm::vec3 down = pose[kin::on_side(side, kin::thigh)].rotation * -up;
        return degrees(std::atan2(-down.z, -down.y));
    };
    const float left = pitch_of_thigh(Side::left);
    const float right = pitch_of_thigh(Side::right);
    pose[front_hem].rotation = turned({0.9f * std::min({left, right, 0.0f}), 0.0f, 0.0f});
    pose[back_hem].rotation = turned({0.9f * std::max({left, right, 0.0f}), 0.0f, 0.0f});
}

}  // namespace

mesh::Clip record_act(Act act, std::span<const mesh::Joint> skeleton) {
    const Routine& routine = routines[static_cast<std::size_t>(act)];
    return record_clip(std::string(routine.name), routine.seconds, true, [&](float seconds) {
        mesh::Pose pose = kin::pose_of(rig, skeleton, carried(routine.stance_at(seconds / routine.seconds)));
        drape_hems(pose);
        return pose;
    });
}

float stride_of(Act act) {
    return routines[static_cast<std::size_t>(act)].stride;
}

}  // namespace swathe::forge::folk
