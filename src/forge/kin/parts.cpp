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
    for (const Part& part : left.parts()) {
        parts.push_back(part);
        parts.push_back({right_of(part.solid), part.size, part.bevel});
    }
    return parts;
}

std::vector<Part> assembled(Modellers middle, Modellers left) {
    const auto kit_of = [](Modellers modellers) {
        Kit kit;
        for (const auto add_to : modellers) add_to(kit);
        return kit;
    };
    return with_both_sides(kit_of(middle), kit_of(left));
}

void add_plate(Kit& kit, const std::vector<Arch>& arches, const Plating& plating) {
    std::vector<std::vector<glm::vec3>> rows;
    rows.reserve(arches.size());
    for (const Arch& arch : arches) {
        rows.push_back(
            {{0.0f, arch.crest, arch.z + arch.point},
             {0.66f * arch.half_width, glm::mix(arch.rim, arch.crest, 0.7f), arch.z + 0.3f * arch.point},
             {arch.half_width, arch.rim, arch.z}});
    }
    const Solid solid = plate(rows, {plating.surface, sinew, plating.thickness, 0.65f});
    kit.add(solid, plating.size, 0.3f * plating.thickness);
    if (plating.slots == 0) return;
    const std::vector<glm::vec3>& before = rows[rows.size() - 2];
    Vents vents{.facet = (before[1] + before[2] + rows.back()[1] + rows.back()[2]) / 4.0f,
                .from = {0.15f, 0.22f},
                .to = {0.72f, 0.74f},
                .count = plating.slots,
                .rake = 0.1f,
                .material = plating.slot};
    if (plating.surface == ivory && plating.slot != sinew) vents.surround = sinew;
    // Only a slab's slots are large enough to see from a distance.
    const Size size = plating.thickness >= 0.05f ? Size::medium : Size::small;
    for (const Solid& slot : vents_on(solid, vents)) kit.add_pair(slot, size);
}

void add_limb(Kit& kit, const Rig& rig, Bone root, const Muscle& muscle) {
    const auto middle = static_cast<Bone>(root + 1);
    const auto end = static_cast<Bone>(root + 2);
    const JointId carrier = root == thigh ? pelvis : shoulder;
    const glm::vec2 slim(muscle.joints);
    std::vector<Ring> rings{{rig.along(root, -0.15f), slim, {root, carrier, 0.4f}},
                            {rig.along(root, 0.2f), glm::vec2(muscle.upper), {root}},
                            {rig.along(root, 0.8f), slim, {root}},
                            {rig.at(middle), slim, {middle, root, 0.5f}},
                            {rig.along(middle, 0.35f), glm::vec2(muscle.lower), {middle}},
                            {rig.at(end), 0.85f * slim, {middle, end, 0.4f}}};
    if (root == thigh) rings.push_back({rig.at(foot), 0.85f * slim, {hock}});
    kit.add_skinned(tube(rings, 6, sinew), Size::large);
    add_hinge(kit, rig, middle, 1.45f * muscle.joints, 1.5f * muscle.joints);
}

Solid spike(glm::vec3 root, glm::vec3 widest, glm::vec3 tip, glm::vec2 radius, Surface surface) {
    return tube({{root}, {widest, radius}, {tip}}, 4, surface);
}

Solid arc(float radius, glm::vec2 angles, int steps, glm::vec2 section, Surface surface) {
    std::vector<Ring> rings;
    for (int i = 0; i <= steps; ++i) {
        const float angle =
            radians(glm::mix(angles.x, angles.y, static_cast<float>(i) / static_cast<float>(steps)));
        rings.push_back({radius * glm::vec3(0.0f, std::cos(angle), std::sin(angle)), section});
    }
    return tube(rings, 4, surface);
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
