#include "forge/kin/parts.hpp"

#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin {

std::vector<mesh::Material> materials() {
    return {
        {.name = "ivory", .colour = {0.62f, 0.58f, 0.5f}, .roughness = 0.42f},
        {.name = "sinew", .colour = {0.030f, 0.032f, 0.042f}, .metallic = 0.2f, .roughness = 0.5f},
        {.name = "steel", .colour = {0.16f, 0.16f, 0.19f}, .metallic = 0.8f, .roughness = 0.38f},
        {.name = "ember",
         .colour = {0.10f, 0.02f, 0.0f},
         .emissive = {5.0f, 0.48f, 0.03f},
         .roughness = 0.8f},
        {.name = "eye", .colour = {0.10f, 0.02f, 0.0f}, .emissive = {9.0f, 1.2f, 0.09f}, .roughness = 0.8f},
        {.name = "molten",
         .colour = {0.05f, 0.03f, 0.03f},
         .emissive = {4.0f, 0.7f, 0.06f},
         .roughness = 0.8f},
    };
}

std::vector<Part> with_both_sides(const Kit& middle, const Kit& left) {
    std::vector<Part> parts = middle.parts();
    for (Part part : left.parts()) {
        parts.push_back(part);
        part.solid = mirrored(part.solid);
        for (Solid::Point& point : part.solid.points) {
            point.skin.joint = on_side(Side::right, point.skin.joint);
            point.skin.other = on_side(Side::right, point.skin.other);
        }
        parts.push_back(part);
    }
    return parts;
}

void add_hinge(Kit& kit, const Rig& rig, Bone bone, float radius, float half_width) {
    const glm::vec3 before = rig.at(bone) - rig.at(static_cast<Bone>(bone - 1));
    const glm::vec3 axis = glm::cross(before, rig.along(bone, 1.0f) - rig.at(bone));
    kit.mount(bone, frame_along(rig.at(bone), rig.at(bone) + axis, before));
    const float hub = 0.55f * radius;
    const Solid drum = lathe({{-half_width + 0.008f, 0.0f},
                              {-half_width, hub, steel},
                              {-half_width + 0.008f, radius},
                              {half_width - 0.008f, radius},
                              {half_width, hub, sinew},
                              {half_width - 0.008f, 0.0f}},
                             7, sinew);
    kit.add(drum);
}

void add_piston(Kit& kit, glm::vec3 from, glm::vec3 to, float radius) {
    const float length = glm::distance(from, to);
    const Solid piston = lathe(
        {{0.0f, radius}, {0.55f * length, radius}, {0.55f * length, 0.5f * radius}, {length, 0.5f * radius}},
        4, steel);
    kit.add(placed(piston, frame_along(from, to, up)));
}

void add_talon(Kit& kit, const Transform& frame, float scale, Size size) {
    const Solid finger =
        tube({{{0, 0.0f, -0.02f}, {0.018f, 0.02f}}, {{0, 0.016f, 0.08f}, {0.021f, 0.026f}}}, 5, steel);
    const Solid blade = tube({{{0, 0.02f, 0.02f}},
                              {{0, 0.02f, 0.085f}, {0.028f, 0.042f}},
                              {{0, -0.012f, 0.2f}, {0.018f, 0.031f}},
                              {{0, -0.10f, 0.32f}}},
                             4, ivory);
    kit.add(placed(scaled(finger, glm::vec3(scale)), frame));
    kit.add(placed(scaled(blade, glm::vec3(scale)), frame), size);
}

}  // namespace swathe::forge::kin
