#include "forge/kin/gait.hpp"

#include "forge/shape/posing.hpp"

namespace swathe::forge::kin {
namespace {

constexpr float holding = 0.6f;  // the share of a climb's loop for which a limb grips

// A limb slides down from `top` while it grips, then swings clear of the wall and back up.
glm::vec3 clambering(glm::vec3 top, float travel, float phase) {
    const glm::vec3 bottom = top - up * travel;
    if (phase <= holding) return glm::mix(top, bottom, phase / holding);
    const glm::vec3 clear = glm::vec3(0.2f, 0.0f, -0.25f) * travel;
    return curve(bottom, bottom + clear, top + clear + up * (0.25f * travel), top,
                 (phase - holding) / (1.0f - holding));
}

}  // namespace

Leg stepping(const Gait& gait, float phase) {
    const float highest = gait.contact + 0.283f * (1.0f - gait.contact);
    const std::vector<Key<float>> heel{{0.0f, -12.0f},
                                       {gait.contact, 58.0f, Ease::linear},
                                       {highest, 105.0f, Ease::out},
                                       {0.9f, -22.0f},
                                       {1.0f, -12.0f}};
    const std::vector<Key<float>> toes{
        {gait.contact, 0.0f}, {highest, 115.0f, Ease::out}, {0.92f, -12.0f}, {1.0f, 0.0f}};
    const glm::vec3 leaving = gait.landing - glm::vec3(0.0f, 0.0f, gait.stride * gait.contact);
    const float flight = (phase - gait.contact) / (1.0f - gait.contact);
    return {.ball = phase <= gait.contact ? glm::mix(gait.landing, leaving, phase / gait.contact)
                                          : curve(leaving, gait.kick, gait.reach, gait.landing, flight),
            .heel = gait.roll * sample(heel, phase),
            .toes = gait.roll * sample(toes, phase)};
}

Cycle scrambling(const Figure& figure) {
    const Rig& rig = figure.rig;
    Stance upright = figure.rest;
    // Whatever its stoop, it rears until its back is nearly parallel to the wall.
    const glm::vec3 back = rig.at(neck) - rig.at(pelvis);
    upright.lean = {22.0f - degrees(std::atan2(back.z, back.y)), 0.0f, 0.0f};
    upright.bend = {};
    upright.gaze = {-55.0f, 0.0f, 0.0f};
    const glm::vec3 socket = upright.hips + turned(upright.lean) * (rig.at(upper_arm) - rig.at(pelvis));
    const float arm = rig.span(upper_arm);
    const float leg = rig.span(thigh);
    const glm::vec3 handhold = socket + glm::vec3(0.04f, 0.72f, 0.42f) * arm;
    const glm::vec3 foothold{rig.at(foot).x * 1.2f, rig.at(foot).y + 0.5f * upright.hips.y,
                             upright.hips.z + 0.55f * leg};
    return {0.6f, [=](float phase) {
                Stance stance = upright;
                stance.hips += glm::vec3(0.05f * wave(phase), 0.05f * wave(2.0f * phase - 0.3f), 0.0f) * leg;
                stance.bend = glm::vec3(4.0f * wave(2.0f * phase), 8.0f * wave(phase - 0.2f),
                                        -11.0f * wave(phase - 0.2f)) *
                              figure.scale.turns;
                stance.gape = 22.0f + 10.0f * wave(2.0f * phase);
                for (std::size_t side = 0; side < 2; ++side) {
                    const float own = glm::fract(phase + 0.5f * static_cast<float>(side));
                    stance.arms[side] = {.wrist = clambering(handhold, 0.9f * arm, own),
                                         .elbow = {1.0f, -0.5f, -0.5f},
                                         .flex = -15.0f,
                                         .curl = 10.0f + 28.0f * wave(own - 0.05f)};
                    stance.legs[side] = {
                        .ball = clambering(foothold, 0.46f * upright.hips.y, glm::fract(own + 0.5f)),
                        .heel = 25.0f - 15.0f * wave(own + 0.75f),
                        .toes = 10.0f};
                }
                return stance;
            }};
}

}  // namespace swathe::forge::kin
