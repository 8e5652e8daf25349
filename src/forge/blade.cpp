#include "forge/blade.hpp"

#include "forge/blade/sword.hpp"
#include "forge/held/arms.hpp"
#include "forge/held/assembly.hpp"
#include "forge/held/move_clips.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge {
namespace blade_parts {
namespace {

using namespace held_parts;

Transform sword_frame() {
    return seen_from_eye().inverse() * blade_hilt();
}

// The fist sits aslant on the handle, which brings the blade nearer to the line of the arm.
Transform fist_on(const Transform& sword) {
    return sword * Transform{.rotation = look_rotation(0.0f, 76.0f)};
}

// Only the forearm is modelled, so it points from the wrist toward the shoulder.
Transform forearm_for(const Transform& sword) {
    constexpr glm::vec3 shoulder{0.42f, -0.55f, -0.05f};  // from the eye
    return right_forearm_to(fist_on(sword), seen_from_eye().inverse().apply(shoulder));
}

std::vector<mesh::Joint> sword_skeleton() {
    std::vector<mesh::Joint> joints = shared_skeleton();
    joints.push_back({"right_forearm", weapon, {forearm_for(sword_frame()).position}});
    joints.push_back({"heat_sink", weapon, {sword_frame().apply(heat_sink_hinge)}});
    return joints;
}

// With no grip to go back to, the left hand waits on guard.
Handling one_handed(Handling handling) {
    const Transform guard = hand_at({-0.29f, -0.28f + handling.weapon.position.y, -0.74f},
                                    {0.3f, 0.65f, -1.0f}, {-0.6f, 1.0f, 0.4f});
    handling.free_hand = mix(guard, handling.free_hand, handling.let_go);
    handling.shoulder = glm::mix({0.1f, 0.0f, 0.0f}, handling.shoulder, handling.let_go);
    handling.flat_hand = glm::mix(0.2f, handling.flat_hand, handling.let_go);
    handling.let_go = 1.0f;
    return handling;
}

mesh::Pose sword_pose(const Handling& handling) {
    static const std::vector<mesh::Joint> joints = sword_skeleton();
    Poser poser(joints);
    pose_shared_bones(poser, one_handed(handling));
    poser.aim(right_forearm, forearm_for(handling.weapon * sword_frame()).rotation *
                                 glm::conjugate(forearm_for(sword_frame()).rotation));
    poser.aim(heat_sink, handling.weapon.rotation *
                             glm::angleAxis(radians(-14.0f * handling.flaps_open), sword_frame().right()));
    return poser.pose();
}

HeldWeapon make_blade() {
    const Transform sword = sword_frame();
    Kit kit;
    add_sword(kit, sword);
    add_left_arm(kit);
    add_right_hand(kit, fist_on(sword));
    add_forearm(kit, forearm_for(sword), right_forearm);
    // A ball for a wrist, since a swing bends it further than a gun does.
    kit.add(lathe({{-0.031f, 0.0f}, {-0.022f, 0.022f}, {0.0f, 0.031f}, {0.02f, 0.024f}}, 10, gunmetal));
    // And a longer sleeve, since it reaches further too.
    kit.add(lathe({{0.43f, 0.064f}, {0.46f, 0.064f, rubber}, {0.75f, 0.062f}}, 10, gunmetal));
    return assemble(kit, {{.name = "blade", .skeleton = sword_skeleton(), .clips = move_clips(sword_pose)},
                          sword.apply(point),
                          sword.position});
}

}  // namespace
}  // namespace blade_parts

const HeldWeapon& blade() {
    static const HeldWeapon made = blade_parts::make_blade();
    return made;
}

Transform blade_hilt() {
    constexpr glm::vec3 fist{0.31f, -0.215f, -0.8f};
    return frame_along(fist, fist + glm::vec3(0.0f, 0.62f, -0.78f), {0.9f, 0.15f, 0.3f});
}

void wield_blade(std::span<Transform> skinning, const Transform& hilt, float left_arm_away) {
    using blade_parts::forearm_for;
    using held_parts::weapon;
    const Transform to_eye = held_parts::seen_from_eye();
    const Transform moved = hilt * blade_hilt().inverse();
    skinning[blade_parts::heat_sink] = moved * skinning[weapon].inverse() * skinning[blade_parts::heat_sink];
    skinning[weapon] = moved;
    skinning[blade_parts::right_forearm] = to_eye * forearm_for(to_eye.inverse() * hilt) *
                                           (to_eye * forearm_for(blade_parts::sword_frame())).inverse();
    for (JointId joint = held_parts::left_shoulder; joint <= held_parts::left_thumb; ++joint)
        skinning[joint].position += glm::vec3(-0.14f, -0.2f, 0.05f) * left_arm_away;
}

}  // namespace swathe::forge
