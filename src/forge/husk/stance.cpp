#include "forge/husk/stance.hpp"

#include "forge/shape/posing.hpp"

namespace swathe::forge::husk_parts {
namespace {

// Positive angles close the hand, on either side.
glm::quat toward_palm(Side side, float angle) {
    const glm::vec3 axis = on_side(side, frame_of(hand).right());
    return glm::angleAxis(radians(side == Side::left ? angle : -angle), axis);
}

// Pointing ahead and a little down, with its back to the sky.
glm::quat planted_hand(Side side) {
    const glm::quat left = frame_along({}, {0.1f, -0.3f, 1.0f}, {0.15f, 1.0f, 0.0f}).rotation *
                           glm::conjugate(frame_of(hand).rotation);
    return side == Side::left ? left : glm::quat(left.w, left.x, -left.y, -left.z);
}

void pose_arm(Poser& poser, Side side, const Arm& arm) {
    const auto joint = [side](Bone bone) { return on_side(side, bone); };
    const auto turn_from_parent = [&](Bone bone, glm::quat turn) {
        poser.aim(joint(bone), poser.placement(joint(static_cast<Bone>(bone - 1))).rotation * turn);
    };
    // The shoulder follows the hand part of the way, which keeps the pauldron clear of a raised arm.
    constexpr float shrug = 0.2f;
    const Transform socket = poser.placement(joint(upper_arm));
    const glm::vec3 hanging = on_side(side, glm::normalize(at(hand) - at(upper_arm)));
    const glm::vec3 reaching = glm::normalize(socket.inverse().apply(on_side(side, arm.wrist)));
    const glm::quat follow =
        glm::slerp(glm::quat(1.0f, 0.0f, 0.0f, 0.0f), glm::quat(hanging, reaching), shrug);
    poser.aim(joint(shoulder), socket.rotation * follow);

    poser.reach(joint(upper_arm), on_side(side, arm.wrist), on_side(side, arm.elbow));
    turn_from_parent(hand, toward_palm(side, arm.flex));
    if (arm.planted > 0.0f)
        poser.aim(joint(hand),
                  glm::slerp(poser.placement(joint(hand)).rotation, planted_hand(side), arm.planted));
    turn_from_parent(claws, toward_palm(side, arm.curl));
}

void pose_leg(Poser& poser, Side side, const Leg& leg) {
    const glm::quat heel = turned({leg.heel, 0.0f, 0.0f});
    const glm::vec3 ankle = leg.ball + heel * (at(hock) - at(foot));
    // The knee points across the line from hip to hock, however far the leg has swung.
    const glm::vec3 line = ankle - on_side(side, poser.placement(on_side(side, thigh)).position);
    const glm::vec3 knee = glm::normalize(glm::vec3(0.0f, line.z, -line.y)) + glm::vec3(0.15f, 0.0f, 0.0f);
    poser.reach(on_side(side, thigh), on_side(side, ankle), on_side(side, knee));
    poser.aim(on_side(side, hock), heel);
    poser.aim(on_side(side, foot), turned({leg.toes, 0.0f, 0.0f}));
}

}  // namespace

Stance mix(const Stance& a, const Stance& b, float t) {
    const auto between = [t](auto from, auto to) { return glm::mix(from, to, t); };
    Stance result{between(a.hips, b.hips), between(a.lean, b.lean), between(a.bend, b.bend),
                  between(a.gaze, b.gaze), between(a.gape, b.gape)};
    for (std::size_t i = 0; i < 2; ++i) {
        result.arms[i] = {between(a.arms[i].wrist, b.arms[i].wrist),
                          between(a.arms[i].elbow, b.arms[i].elbow), between(a.arms[i].flex, b.arms[i].flex),
                          between(a.arms[i].curl, b.arms[i].curl),
                          between(a.arms[i].planted, b.arms[i].planted)};
        result.legs[i] = {between(a.legs[i].ball, b.legs[i].ball), between(a.legs[i].heel, b.legs[i].heel),
                          between(a.legs[i].toes, b.legs[i].toes)};
    }
    return result;
}

mesh::Pose pose_of(const Stance& stance) {
    static const std::vector<mesh::Joint> joints = skeleton();
    Poser poser(joints);
    poser.place(pelvis, {stance.hips, turned(stance.lean)});
    poser.bend(spine, stance.bend * 0.5f);
    poser.bend(chest, stance.bend * 0.5f);
    poser.aim(neck, glm::slerp(poser.placement(chest).rotation, turned(stance.gaze), 0.4f));
    poser.aim(head, turned(stance.gaze));
    poser.bend(jaw, {stance.gape, 0.0f, 0.0f});
    for (const Side side : {Side::left, Side::right}) {
        pose_arm(poser, side, stance.arms[static_cast<std::size_t>(side)]);
        pose_leg(poser, side, stance.legs[static_cast<std::size_t>(side)]);
    }
    return poser.pose();
}

}  // namespace swathe::forge::husk_parts
