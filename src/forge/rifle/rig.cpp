#include "forge/rifle/rig.hpp"

namespace swathe::forge::rifle_parts {

Transform magazine_grip() {
    return {{0.006f, -0.125f, 0.18f}, look_rotation(-20.0f, -12.0f)};
}

glm::vec3 at(Bone bone) {
    return skeleton()[bone].rest.position;
}

const std::vector<mesh::Joint>& skeleton() {
    static const std::vector<mesh::Joint> made = [] {
        std::vector<mesh::Joint> joints = shared_skeleton();
        joints.insert(joints.end(), {{"magazine", receiver, {magazine_grip().position}},
                                     {"bolt", receiver, {{0.05f, 0.10f, 0.2f}}},
                                     {"barrel", receiver, {muzzle}},
                                     {"left_flap", receiver, {{0.018f, 0.126f, 0.35f}}},
                                     {"right_flap", receiver, {{-0.018f, 0.126f, 0.35f}}}});
        return joints;
    }();
    return made;
}

}  // namespace swathe::forge::rifle_parts
