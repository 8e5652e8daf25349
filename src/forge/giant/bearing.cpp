#include "forge/giant/bearing.hpp"

#include "forge/giant/frame.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::kin::giant_parts {
namespace {

Flank mix_flanks(const Flank& a, const Flank& b, float t) {
    return {glm::mix(a.wrist, b.wrist, t),       glm::mix(a.elbow, b.elbow, t),
            glm::mix(a.reaching, b.reaching, t), glm::mix(a.shrug, b.shrug, t),
            glm::mix(a.clench, b.clench, t),     glm::mix(a.ankle, b.ankle, t),
            glm::mix(a.sole, b.sole, t)};
}

void pose_flank(Poser& poser, const Flank& flank, Side side) {
    const auto joint = [side](Bone bone) { return on_side(side, bone); };
    // A limb that swings about the body's width keeps its hinge on that axis.
    const auto behind = [&](Bone root, glm::vec3 end) {
        return glm::cross(glm::vec3(1.0f, 0.0f, 0.0f),
                          glm::normalize(end - poser.placement(joint(root)).position));
    };
    const glm::vec3 fixed = on_side(side, flank.wrist);
    const glm::vec3 wrist =
        glm::mix(fixed, poser.placement(chest).apply(fixed - skeleton_plan().at(chest)), flank.reaching);
    poser.bend(joint(shoulder), {-flank.shrug, 0.0f, 0.0f});
    poser.reach(joint(upper_arm), wrist, behind(upper_arm, wrist) + on_side(side, flank.elbow));
    poser.bend(joint(claws), {0.0f, 0.0f, side == Side::left ? -flank.clench : flank.clench});

    const glm::vec3 ankle = on_side(side, flank.ankle);
    poser.reach(joint(thigh), ankle, -behind(thigh, ankle));
    poser.aim(joint(hock), turned({flank.sole, 0.0f, 0.0f}));
}

// Moves a joint toward a point that its `holder` carries.
void slide(Poser& poser, JointId joint, Bone holder, glm::vec3 to, float share) {
    const Transform frame = poser.placement(holder);
    const Transform there{frame.apply(to - skeleton_plan().at(holder)), frame.rotation};
    poser.place(joint, swathe::mix(poser.placement(joint), there, share));
}

}  // namespace

Bearing mix(const Bearing& a, const Bearing& b, float t) {
    return {glm::mix(a.hips, b.hips, t),
            glm::mix(a.tilt, b.tilt, t),
            glm::mix(a.twist, b.twist, t),
            glm::mix(a.gaze, b.gaze, t),
            glm::mix(a.gape, b.gape, t),
            glm::mix(a.hips_shut, b.hips_shut, t),
            glm::mix(a.neck_bared, b.neck_bared, t),
            glm::mix(a.burial, b.burial, t),
            {mix_flanks(a.flanks[0], b.flanks[0], t), mix_flanks(a.flanks[1], b.flanks[1], t)}};
}

Bearing reflected(Bearing bearing) {
    bearing.hips.x = -bearing.hips.x;
    for (glm::vec3* angles : {&bearing.tilt, &bearing.twist, &bearing.gaze})
        *angles *= glm::vec3(1.0f, -1.0f, -1.0f);
    std::swap(bearing.flanks[0], bearing.flanks[1]);
    return bearing;
}

mesh::Pose pose_for(const Bearing& bearing, std::span<const mesh::Joint> skeleton) {
    Poser poser(skeleton);
    poser.place(pelvis, {skeleton_plan().at(pelvis) + bearing.hips, turned(bearing.tilt)});
    poser.bend(chest, bearing.twist);
    poser.bend(head, bearing.gaze);
    poser.bend(jaw, {bearing.gape, 0.0f, 0.0f});
    pose_flank(poser, bearing.flanks[0], Side::left);
    pose_flank(poser, bearing.flanks[1], Side::right);
    slide(poser, left_hip_rotor, pelvis, {0.2f, 6.0f, -0.05f}, bearing.hips_shut);
    slide(poser, right_hip_rotor, pelvis, {-0.2f, 6.0f, -0.05f}, bearing.hips_shut);
    // The neck runs out of the chest, and brings its rotor with it.
    slide(poser, neck, chest, {0.0f, 11.3f, 2.9f}, bearing.neck_bared);
    slide(poser, neck_rotor, neck, {0.0f, 11.0f, 1.6f}, bearing.neck_bared);

    mesh::Pose pose = poser.pose();
    pose[pelvis].position.y -= bearing.burial;
    return pose;
}

}  // namespace swathe::forge::kin::giant_parts
