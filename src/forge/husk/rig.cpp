#include "forge/husk/rig.hpp"

#include <array>
#include <string_view>

namespace swathe::forge::husk_parts {
namespace {

struct BoneLayout {
    std::string_view name;
    Bone parent;
    glm::vec3 position;
    glm::vec3 armour;           // the direction that its plates face
    glm::vec3 direction{0.0f};  // only for a bone that does not point at the next joint
};

// The legs are a runner's: it stands on its toes, with the hock high behind.
constexpr std::array<BoneLayout, foot + 1> bones{{
    {"pelvis", pelvis, {0.0f, 0.90f, -0.17f}, {0, 0, -1}},
    {"spine", pelvis, {0.0f, 1.06f, -0.15f}, {0, 0, -1}},
    {"chest", spine, {0.0f, 1.24f, -0.05f}, {0, 0, -1}},
    {"neck", chest, {0.0f, 1.45f, 0.15f}, {0, 1, 0}},
    {"head", neck, {0.0f, 1.45f, 0.31f}, {0, 1, 0}, {0.0f, -0.3f, 1.0f}},
    {"jaw", head, {0.0f, 1.39f, 0.30f}, {0, 1, 0}, {0.0f, -0.5f, 1.0f}},
    {"shoulder", chest, {0.19f, 1.49f, 0.05f}, {0, 1, 0}, {1.0f, -0.12f, 0.0f}},
    {"upper_arm", shoulder, {0.31f, 1.44f, 0.06f}, {1.0f, 0.0f, 0.3f}},
    {"forearm", upper_arm, {0.44f, 1.07f, -0.06f}, {1.0f, 0.0f, 0.25f}},
    {"hand", forearm, {0.48f, 0.66f, 0.16f}, {1.0f, 0.0f, 0.8f}},
    {"claws", hand, {0.49f, 0.55f, 0.20f}, {1.0f, 0.0f, 0.8f}, {0.01f, -0.11f, 0.04f}},
    {"thigh", pelvis, {0.13f, 0.89f, -0.16f}, {0.45f, 0.0f, 1.0f}},
    {"shin", thigh, {0.19f, 0.58f, 0.09f}, {0, 0, 1}},
    {"hock", shin, {0.20f, 0.31f, -0.21f}, {0, 0, 1}},
    {"foot", hock, {0.21f, 0.05f, -0.08f}, {0, 1, 0}, {0.0f, 0.0f, 1.0f}},
}};

}  // namespace

glm::vec3 at(Bone bone) {
    return bones[bone].position;
}

Transform frame_of(Bone bone) {
    const BoneLayout& layout = bones[bone];
    const bool points_at_next = layout.direction == glm::vec3(0.0f);
    const glm::vec3 tip = points_at_next ? bones[bone + 1].position : layout.position + layout.direction;
    return frame_along(layout.position, tip, layout.armour);
}

std::vector<mesh::Joint> skeleton() {
    std::vector<mesh::Joint> joints{{"pelvis", -1, {at(pelvis)}}};
    const auto add = [&joints](const BoneLayout& bone, Side side, std::string_view prefix) {
        joints.push_back({std::string(prefix).append(bone.name),
                          on_side(side, bone.parent),
                          {on_side(side, bone.position - at(bone.parent))}});
    };
    for (std::size_t i = spine; i < shoulder; ++i) add(bones[i], Side::left, "");
    for (std::size_t i = shoulder; i <= foot; ++i) add(bones[i], Side::left, "left_");
    for (std::size_t i = shoulder; i <= foot; ++i) add(bones[i], Side::right, "right_");
    return joints;
}

}  // namespace swathe::forge::husk_parts
