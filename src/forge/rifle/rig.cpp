#include "forge/rifle/rig.hpp"

#include <array>

namespace swathe::forge::rifle_parts {
namespace {

struct BoneLayout {
    const char* name;
    int parent;
    glm::vec3 position;
};

const std::array<BoneLayout, left_fingertips + 1>& bones() {
    static const Transform hand = hand_on(fore_grip());
    static const std::array<BoneLayout, left_fingertips + 1> layout{{
        {"receiver", -1, {0.0f, 0.0f, 0.0f}},
        {"magazine", receiver, magazine_grip().position},
        {"bolt", receiver, {0.04f, 0.075f, 0.16f}},
        {"barrel", receiver, muzzle},
        {"left_flap", receiver, {0.02f, 0.115f, 0.3f}},
        {"right_flap", receiver, {-0.02f, 0.115f, 0.3f}},
        {"left_shoulder", receiver, {0.30f, -0.22f, -0.30f}},
        {"left_elbow", left_shoulder, {0.24f, -0.25f, 0.04f}},
        {"left_wrist", left_elbow, hand.position},
        {"left_knuckles", left_wrist, hand.apply({0.0f, 0.0f, 0.085f})},
        {"left_fingertips", left_knuckles, hand.apply({0.0f, -0.03f, 0.115f})},
    }};
    return layout;
}

}  // namespace

Transform pistol_grip() {
    return {{0.0f, -0.062f, -0.012f}, look_rotation(0.0f, 16.0f)};
}

Transform fore_grip() {
    return {{0.0f, -0.052f, 0.36f}, look_rotation(-25.0f, -14.0f)};
}

Transform magazine_grip() {
    return {{0.006f, -0.12f, 0.185f}, look_rotation(-12.0f, -12.0f)};
}

Transform hand_on(const Transform& grip) {
    return grip * frame_along({0.036f, 0.0f, -0.078f}, {0.036f, 0.0f, 0.0f}, {1.0f, 0.0f, 0.0f});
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
