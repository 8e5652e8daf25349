#include "forge/civilian/pace.hpp"

#include "forge/kin/gait.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::folk {

using kin::Stance;
using kin::wave;

namespace {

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
        const glm::vec3 ankle = kin::ankle_of(rig, stance.legs[static_cast<std::size_t>(side)]);
        const glm::vec3 socket =
            stance.hips + turned(stance.lean) * kin::on_side(side, rig.at(kin::thigh) - rig.at(kin::pelvis));
        const glm::vec3 line = socket - kin::on_side(side, ankle);
        const float highest =
            std::sqrt(square(0.994f * rig.span(kin::thigh)) - length_squared(horizontal(line)));
        stance.hips.y -= std::max(line.y - highest, 0.0f);
    }
}

}  // namespace

kin::Arm swung(float angle, float elbow) {
    const auto hanging = [](float forward) { return turned({-forward, 0.0f, 0.0f}) * -up; };
    const glm::vec3 wrist =
        rig.at(kin::upper_arm) + hanging(angle) * 0.245f + hanging(angle + elbow) * 0.225f;
    return {.wrist = wrist + leftward * (0.07f - 0.0005f * elbow),
            .elbow = hanging(angle - 90.0f) + leftward * 0.3f,
            .curl = 22.0f + 0.75f * elbow};
}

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

}  // namespace swathe::forge::folk
