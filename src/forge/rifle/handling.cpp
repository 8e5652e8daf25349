#include "forge/rifle/handling.hpp"

#include "forge/shape/posing.hpp"

namespace swathe::forge::rifle_parts {
namespace {

void pose_fingers(Poser& poser, const Handling& handling) {
    const Transform at_rest = hand_on(fore_grip());
    const float flat = std::max(handling.flat_hand, 0.0f);
    const float fist = std::max(-handling.flat_hand, 0.0f);
    const auto curl = [&](Bone bone, Bone parent, glm::vec3 axis, float angle) {
        poser.aim(bone, poser.placement(parent).rotation * glm::angleAxis(radians(angle), axis));
    };
    const glm::vec3 across = at_rest.right();
    const float loosen = -35.0f * handling.open_hand;
    curl(left_knuckles, left_wrist, across, loosen - 24.0f * flat + 55.0f * fist);
    curl(left_fingertips, left_knuckles, across, loosen - 62.0f * flat + 18.0f * fist);
    curl(left_nails, left_fingertips, across, -45.0f * flat);
    curl(left_thumb, left_wrist, at_rest.rotation * glm::vec3(0.0f, 0.0f, 1.0f),
         -45.0f * flat + 10.0f * fist);
}

// The shoulder stays with the body while the gun moves.
void pose_left_arm(Poser& poser, const Handling& handling) {
    const Transform at_rest = hand_on(fore_grip());
    const Transform hand =
        mix(handling.gun * hand_on(handling.left_grip), handling.free_hand, handling.let_go);
    const glm::vec3 shift = 0.5f * (hand.position - at_rest.position) + handling.let_go * handling.shoulder;
    poser.place(left_shoulder, {at(left_shoulder) + shift});
    poser.reach(left_shoulder, hand.position, at(left_elbow) - at(left_shoulder));
    poser.aim(left_wrist, hand.rotation * glm::conjugate(at_rest.rotation));
    pose_fingers(poser, handling);
}

}  // namespace

mesh::Pose pose_of(const Handling& handling) {
    static const std::vector<mesh::Joint> joints = skeleton();
    Poser poser(joints);
    const Transform& gun = handling.gun;
    const auto slide_back = [&](Bone bone, float distance) {
        poser.place(bone, gun * Transform{at(bone) - glm::vec3(0.0f, 0.0f, distance)});
    };
    poser.place(receiver, gun);
    poser.place(magazine, gun * handling.magazine * magazine_grip().inverse() * Transform{at(magazine)});
    slide_back(bolt, bolt_travel * handling.bolt_back);
    slide_back(barrel, 0.03f * handling.barrel_back);
    poser.bend(left_flap, {0.0f, 0.0f, 40.0f * handling.flaps_open});
    poser.bend(right_flap, {0.0f, 0.0f, -40.0f * handling.flaps_open});
    pose_left_arm(poser, handling);
    return poser.pose();
}

}  // namespace swathe::forge::rifle_parts
