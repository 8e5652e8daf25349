#include "forge/kin/stance.hpp"

#include "forge/shape/posing.hpp"

namespace swathe::forge::kin {
namespace {

// Positive angles close the hand, on either side.
glm::quat toward_palm(const Rig& rig, Side side, float angle) {
    const glm::vec3 axis = on_side(side, rig.frame_of(hand).right());
    return glm::angleAxis(radians(side == Side::left ? angle : -angle), axis);
}

// Pointing ahead and a little down, with its back to the sky.
glm::quat planted_hand(const Rig& rig, Side side) {
    const glm::quat left = frame_along({}, {0.1f, -0.3f, 1.0f}, {0.15f, 1.0f, 0.0f}).rotation *
                           glm::conjugate(rig.frame_of(hand).rotation);
    return side == Side::left ? left : glm::quat(left.w, left.x, -left.y, -left.z);
}

void pose_arm(Poser& poser, const Rig& rig, Side side, const Arm& arm) {
    const auto joint = [side](Bone bone) { return on_side(side, bone); };
    const auto turn_from_parent = [&](Bone bone, glm::quat turn) {
        poser.aim(joint(bone), poser.placement(joint(static_cast<Bone>(bone - 1))).rotation * turn);
    };
    // The shoulder follows the hand part of the way, which keeps the pauldron clear of a raised arm.
    constexpr float shrug = 0.2f;
    const Transform socket = poser.placement(joint(upper_arm));
    const glm::vec3 hanging = on_side(side, glm::normalize(rig.at(hand) - rig.at(upper_arm)));
    const glm::vec3 reaching = glm::normalize(socket.inverse().apply(on_side(side, arm.wrist)));
    const glm::quat follow =
        glm::slerp(glm::quat(1.0f, 0.0f, 0.0f, 0.0f), glm::quat(hanging, reaching), shrug);
    poser.aim(joint(shoulder), socket.rotation * follow);

    poser.reach(joint(upper_arm), on_side(side, arm.wrist), on_side(side, arm.elbow));
    turn_from_parent(hand, toward_palm(rig, side, arm.flex));
    if (arm.planted > 0.0f)
        poser.aim(joint(hand),
                  glm::slerp(poser.placement(joint(hand)).rotation, planted_hand(rig, side), arm.planted));
    turn_from_parent(claws, toward_palm(rig, side, arm.curl));
}

void pose_leg(Poser& poser, const Rig& rig, Side side, const Leg& leg) {
    const glm::vec3 ankle = ankle_of(rig, leg);
    // The knee points across the line from hip to hock, however far the leg has swung.
    const glm::vec3 line = ankle - on_side(side, poser.placement(on_side(side, thigh)).position);
    const glm::vec3 knee = glm::normalize(glm::vec3(0.0f, line.z, -line.y)) + glm::vec3(0.15f, 0.0f, 0.0f);
    poser.reach(on_side(side, thigh), on_side(side, ankle), on_side(side, knee));
    poser.aim(on_side(side, hock), turned({leg.heel, 0.0f, 0.0f}));
    poser.aim(on_side(side, foot), turned({leg.toes, 0.0f, 0.0f}));
}

// Adds the change between `from` and `to`. What `scale` does not cover is scaled by `others`.
Stance moved(Stance stance, const Stance& from, const Stance& to, const Scale& scale, float others) {
    stance.hips += (to.hips - from.hips) * scale.body;
    stance.lean += (to.lean - from.lean) * scale.turns;
    stance.bend += (to.bend - from.bend) * scale.turns;
    stance.gaze += (to.gaze - from.gaze) * scale.turns;
    stance.gape += (to.gape - from.gape) * others;
    for (std::size_t i = 0; i < 2; ++i) {
        Arm& arm = stance.arms[i];
        arm.wrist += (to.arms[i].wrist - from.arms[i].wrist) * scale.arms;
        arm.elbow += (to.arms[i].elbow - from.arms[i].elbow) * others;
        arm.flex += (to.arms[i].flex - from.arms[i].flex) * others;
        arm.curl += (to.arms[i].curl - from.arms[i].curl) * others;
        arm.planted += (to.arms[i].planted - from.arms[i].planted) * others;
        Leg& leg = stance.legs[i];
        leg.ball += (to.legs[i].ball - from.legs[i].ball) * scale.body;
        leg.heel += (to.legs[i].heel - from.legs[i].heel) * others;
        leg.toes += (to.legs[i].toes - from.legs[i].toes) * others;
    }
    for (std::size_t i = 0; i < most_extras; ++i) {
        stance.extras[i].turn += (to.extras[i].turn - from.extras[i].turn) * others;
        stance.extras[i].shift += (to.extras[i].shift - from.extras[i].shift) * others;
    }
    return stance;
}

}  // namespace

Stance mix(const Stance& a, const Stance& b, float t) {
    return moved(a, a, b, {t, t, t}, t);
}

glm::vec3 ankle_of(const Rig& rig, const Leg& leg) {
    return leg.ball + turned({leg.heel, 0.0f, 0.0f}) * (rig.at(hock) - rig.at(foot));
}

Stance standing(const Rig& rig) {
    const glm::vec3 elbow = rig.at(forearm) - glm::mix(rig.at(upper_arm), rig.at(hand), 0.5f);
    const Arm arm{.wrist = rig.at(hand), .elbow = glm::normalize(elbow), .curl = 0.0f};
    const Leg leg{.ball = rig.at(foot)};
    return {
        .hips = rig.at(pelvis), .lean = {}, .bend = {}, .gaze = {}, .arms = {arm, arm}, .legs = {leg, leg}};
}

Stance transposed(const Stance& stance, const Stance& from, const Stance& to, const Scale& scale) {
    return moved(to, from, stance, scale, 1.0f);
}

mesh::Pose pose_of(const Rig& rig, std::span<const mesh::Joint> skeleton, const Stance& stance) {
    Poser poser(skeleton);
    poser.place(pelvis, {stance.hips, turned(stance.lean)});
    poser.bend(spine, stance.bend * 0.5f);
    poser.bend(chest, stance.bend * 0.5f);
    poser.aim(neck, glm::slerp(poser.placement(chest).rotation, turned(stance.gaze), 0.4f));
    poser.aim(head, turned(stance.gaze));
    poser.bend(jaw, {stance.gape, 0.0f, 0.0f});
    for (const Side side : {Side::left, Side::right}) {
        pose_arm(poser, rig, side, stance.arms[static_cast<std::size_t>(side)]);
        pose_leg(poser, rig, side, stance.legs[static_cast<std::size_t>(side)]);
    }
    mesh::Pose pose = poser.pose();
    for (std::size_t i = 0; i < rig.extras.size(); ++i) {
        Transform& extra = pose[first_extra + i];
        const auto& [turn, shift] = stance.extras[i];
        extra = {extra.position + shift, glm::angleAxis(radians(glm::length(turn)), normalize_or(turn, up))};
    }
    return pose;
}

}  // namespace swathe::forge::kin
