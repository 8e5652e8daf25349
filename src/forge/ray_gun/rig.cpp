#include "forge/ray_gun/rig.hpp"

namespace swathe::forge::ray_gun_parts {

Transform hold() {
    return seen_from_eye() *
           Transform{muzzle + glm::vec3(-0.015f, -0.012f, 0.035f), look_rotation(5.0f, -1.0f)} *
           Transform{-muzzle};
}

glm::vec3 at(Bone bone) {
    return skeleton()[bone].rest.position;
}

const std::vector<mesh::Joint>& skeleton() {
    static const std::vector<mesh::Joint> made = [] {
        std::vector<mesh::Joint> joints = shared_skeleton();
        joints.insert(joints.end(), {{"coil", weapon, {{0.0f, bore_height, 0.16f}}},
                                     {"emitter", weapon, {muzzle}},
                                     {"first_prong", weapon, {prongs[0].frame().apply(Prong::hinge)}},
                                     {"second_prong", weapon, {prongs[1].frame().apply(Prong::hinge)}},
                                     {"third_prong", weapon, {prongs[2].frame().apply(Prong::hinge)}},
                                     {"left_vent", weapon, {{0.012f, 0.12f, 0.0f}}},
                                     {"right_vent", weapon, {{-0.012f, 0.12f, 0.0f}}},
                                     {"pump", weapon, {fore_grip().position}}});
        return joints;
    }();
    return made;
}

}  // namespace swathe::forge::ray_gun_parts
