#include "forge/rifle/rig.hpp"

#include <array>

namespace swathe::forge::rifle_parts {
namespace {

struct BoneLayout {
    const char* name;
    int parent;
    glm::vec3 position;
};

const std::array<BoneLayout, left_thumb + 1>& bones() {
    static const Transform hand = hand_on(fore_grip());
    static const std::array<BoneLayout, left_thumb + 1> layout{{
        {"receiver", -1, {0.0f, 0.0f, 0.0f}},
        {"magazine", receiver, magazine_grip().position},
        {"bolt", receiver, {0.05f, 0.10f, 0.2f}},
        {"barrel", receiver, muzzle},
        {"left_flap", receiver, {0.018f, 0.126f, 0.35f}},
        {"right_flap", receiver, {-0.018f, 0.126f, 0.35f}},
        {"left_shoulder", receiver, {0.38f, -0.2f, -0.25f}},
        {"left_elbow", left_shoulder, {0.31f, -0.26f, 0.06f}},
        {"left_wrist", left_elbow, hand.position},
        {"left_knuckles", left_wrist, hand.apply(hand_size * glm::vec3(0.0f, 0.0f, 0.085f))},
        {"left_fingertips", left_knuckles, hand.apply(hand_size * glm::vec3(0.0f, -0.017f, 0.123f))},
        {"left_nails", left_fingertips, hand.apply(hand_size * glm::vec3(0.0f, -0.045f, 0.115f))},
        {"left_thumb", left_wrist, hand.apply({-0.026f, -0.01f, 0.014f})},
    }};
    return layout;
}

}  // namespace

// The barrel crosses the line of sight two metres out, which shows the player the gun's side.
Transform seen_from_eye() {
    constexpr glm::vec3 origin{0.235f, -0.174f, -0.5f};
    constexpr glm::vec3 aim{0.0f, -0.1f, -2.2f};
    return frame_along(origin, aim, {-0.1f, 1.0f, 0.0f});
}

Transform pistol_grip() {
    return {{0.0f, -0.062f, -0.012f}, look_rotation(0.0f, 16.0f)};
}

// Canted out to the side, which turns the back of the hand and its knuckles toward the player.
Transform fore_grip() {
    constexpr glm::vec3 centre{0.112f, -0.015f, 0.37f};
    return frame_along(centre, centre + glm::vec3(-0.1f, 0.68f, 0.7f), {-0.8f, 0.35f, -0.4f});
}

Transform magazine_grip() {
    return {{0.006f, -0.125f, 0.18f}, look_rotation(-20.0f, -12.0f)};
}

Transform hand_on(const Transform& grip) {
    return grip * frame_along({0.042f, 0.0f, -0.09f}, {0.042f, 0.0f, 0.0f}, {1.0f, 0.0f, 0.0f});
}

glm::vec3 at(Bone bone) {
    return bones()[bone].position;
}

std::vector<mesh::Joint> skeleton() {
    std::vector<mesh::Joint> joints;
    for (const BoneLayout& bone : bones()) {
        const glm::vec3 origin = bone.parent < 0 ? glm::vec3(0.0f) : bones()[bone.parent].position;
        joints.push_back({bone.name, bone.parent, {bone.position - origin}});
    }
    return joints;
}

}  // namespace swathe::forge::rifle_parts
