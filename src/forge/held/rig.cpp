#include "forge/held/rig.hpp"

#include <array>

namespace swathe::forge::held_parts {
namespace {

struct BoneLayout {
    const char* name;
    int parent;
    glm::vec3 position;
};

const std::array<BoneLayout, first_own_bone>& bones() {
    static const Transform hand = hand_on(fore_grip());
    static const std::array<BoneLayout, first_own_bone> layout{{
        {"weapon", -1, {0.0f, 0.0f, 0.0f}},
        {"left_shoulder", weapon, {0.38f, -0.2f, -0.25f}},
        {"left_elbow", left_shoulder, {0.31f, -0.26f, 0.06f}},
        {"left_wrist", left_elbow, hand.position},
        {"left_knuckles", left_wrist, hand.apply(hand_size * glm::vec3(0.0f, 0.0f, palm_length))},
        {"left_fingertips", left_knuckles, hand.apply(hand_size * glm::vec3(0.0f, -0.017f, 0.123f))},
        {"left_nails", left_fingertips, hand.apply(hand_size * glm::vec3(0.0f, -0.045f, 0.115f))},
        {"left_thumb", left_wrist, hand.apply(thumb_root)},
    }};
    return layout;
}

}  // namespace

// A barrel crosses the line of sight two metres out, which shows the player the gun's side.
Transform seen_from_eye() {
    constexpr glm::vec3 origin{0.235f, -0.174f, -0.5f};
    constexpr glm::vec3 aim{0.0f, -0.1f, -2.2f};
    return frame_along(origin, aim, {-0.1f, 1.0f, 0.0f});
}

// Canted out to the side, which turns the back of the hand and its knuckles toward the player.
Transform fore_grip() {
    constexpr glm::vec3 centre{0.112f, -0.015f, 0.37f};
    return frame_along(centre, centre + glm::vec3(-0.1f, 0.68f, 0.7f), {-0.8f, 0.35f, -0.4f});
}

Transform pistol_grip() {
    return {{0.0f, -0.062f, -0.012f}, look_rotation(0.0f, 16.0f)};
}

Transform hand_on(const Transform& grip) {
    return grip * frame_along({0.042f, 0.0f, -0.09f}, {0.042f, 0.0f, 0.0f}, {1.0f, 0.0f, 0.0f});
}

Transform hand_at(glm::vec3 wrist, glm::vec3 fingers, glm::vec3 back) {
    return seen_from_eye().inverse() * frame_along(wrist, wrist + fingers, back);
}

glm::vec3 at(SharedBone bone) {
    return bones()[bone].position;
}

std::vector<mesh::Joint> shared_skeleton() {
    std::vector<mesh::Joint> joints;
    for (const BoneLayout& bone : bones()) {
        const glm::vec3 origin = bone.parent < 0 ? glm::vec3(0.0f) : bones()[bone.parent].position;
        joints.push_back({bone.name, bone.parent, {bone.position - origin}});
    }
    return joints;
}

}  // namespace swathe::forge::held_parts
