// How civilians stand, walk and run.

#include "forge/civilian/pace.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::folk {
namespace {

using kin::Stance;
using kin::wave;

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

constexpr kin::Arm holding_phone{
    .wrist = {0.1f, 1.225f, 0.225f}, .elbow = {0.5f, -1.0f, -0.3f}, .flex = -12.0f, .curl = 48.0f};
constexpr kin::Arm behind_back{
    .wrist = {0.085f, 0.95f, -0.17f}, .elbow = {1.0f, 0.0f, -0.6f}, .flex = 15.0f, .curl = 40.0f};
constexpr kin::Arm in_pocket{
    .wrist = {0.145f, 0.935f, 0.075f}, .elbow = {0.55f, 0.0f, -1.0f}, .flex = 35.0f, .curl = 60.0f};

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
