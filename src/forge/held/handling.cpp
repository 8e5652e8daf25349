#include "forge/held/handling.hpp"

namespace swathe::forge::held_parts {
namespace {

void pose_fingers(Poser& poser, const Handling& handling) {
    const Transform at_rest = hand_on(fore_grip());
    const float flat = std::max(handling.flat_hand, 0.0f);
    const float fist = std::max(-handling.flat_hand, 0.0f);
    const auto curl = [&](JointId bone, JointId parent, glm::vec3 axis, float angle) {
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

// The shoulder stays with the body while the weapon moves.
void pose_left_arm(Poser& poser, const Handling& handling) {
    const Transform at_rest = hand_on(fore_grip());
    const Transform hand =
        mix(handling.weapon * hand_on(handling.left_grip), handling.free_hand, handling.let_go);
    const glm::vec3 shift = 0.5f * (hand.position - at_rest.position) + handling.let_go * handling.shoulder;
    poser.place(left_shoulder, {at(left_shoulder) + shift});
    poser.reach(left_shoulder, hand.position, at(left_elbow) - at(left_shoulder));
    poser.aim(left_wrist, hand.rotation * glm::conjugate(at_rest.rotation));
    pose_fingers(poser, handling);
}

}  // namespace

void pose_shared_bones(Poser& poser, const Handling& handling) {
    poser.place(weapon, handling.weapon);
    pose_left_arm(poser, handling);
}

}  // namespace swathe::forge::held_parts
