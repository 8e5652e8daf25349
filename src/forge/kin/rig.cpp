#include "forge/kin/rig.hpp"

namespace swathe::forge::kin {
namespace {

struct Lineage {
    std::string_view name;
    Bone parent;
};

constexpr std::array<Lineage, foot + 1> lineages{{
    {"pelvis", pelvis},
    {"spine", pelvis},
    {"chest", spine},
    {"neck", chest},
    {"head", neck},
    {"jaw", head},
    {"shoulder", chest},
    {"upper_arm", shoulder},
    {"forearm", upper_arm},
    {"hand", forearm},
    {"claws", hand},
    {"thigh", pelvis},
    {"shin", thigh},
    {"hock", shin},
    {"foot", hock},
}};

}  // namespace

Solid right_of(Solid left) {
    for (Solid::Point& point : left.points) {
        point.skin.joint = on_side(Side::right, point.skin.joint);
        point.skin.other = on_side(Side::right, point.skin.other);
    }
    return mirrored(std::move(left));
}

glm::vec3 Rig::along(Bone bone, float share) const {
    return glm::mix(at(bone), bones[bone + 1].position, share);
}

float Rig::span(Bone bone) const {
    const glm::vec3 middle = bones[bone + 1].position;
    return glm::distance(at(bone), middle) + glm::distance(middle, bones[bone + 2].position);
}

Transform Rig::frame_of(Bone bone) const {
    const BoneLayout& layout = bones[bone];
    const bool points_at_next = layout.direction == glm::vec3(0.0f);
    const glm::vec3 tip = points_at_next ? bones[bone + 1].position : layout.position + layout.direction;
    return frame_along(layout.position, tip, layout.armour);
}

std::vector<mesh::Joint> Rig::skeleton() const {
    std::vector<mesh::Joint> joints;
    std::vector<glm::vec3> places;
    const auto add = [&](std::string name, int parent, glm::vec3 place) {
        joints.push_back({std::move(name), parent, {parent < 0 ? place : place - places[parent]}});
        places.push_back(place);
    };
    const auto add_bone = [&](std::size_t i, Side side, std::string_view prefix) {
        add(std::string(prefix).append(lineages[i].name), on_side(side, lineages[i].parent),
            on_side(side, bones[i].position));
    };
    add("pelvis", -1, at(pelvis));
    for (std::size_t i = spine; i < shoulder; ++i) add_bone(i, Side::left, "");
    for (std::size_t i = shoulder; i <= foot; ++i) add_bone(i, Side::left, "left_");
    for (std::size_t i = shoulder; i <= foot; ++i) add_bone(i, Side::right, "right_");
    for (const ExtraJoint& extra : extras) add(std::string(extra.name), extra.parent, extra.position);
    return joints;
}

}  // namespace swathe::forge::kin
