#include "forge/kin/blueprint.hpp"

#include "forge/kin/crawl.hpp"
#include "forge/shape/meshing.hpp"
#include "forge/shape/occlusion.hpp"
#include "forge/shape/primitives.hpp"
#include "mesh/simplify.hpp"
#include "mesh/skinning.hpp"

namespace swathe::forge::kin {
namespace {

constexpr float average_occlusion = 0.8f;  // for meshes that are too coarse or too brief to bake

mesh::Mesh finest_level(const Blueprint& blueprint) {
    mesh::Mesh mesh = to_mesh(blueprint.parts, {});
    bake_occlusion(mesh, blueprint.palette);
    return mesh;
}

std::vector<mesh::BoneCapsule> capsules(const Blueprint& blueprint) {
    const Rig& rig = blueprint.repertoire.figure.rig;
    std::vector<mesh::BoneCapsule> result = blueprint.trunk;
    for (const Side side : {Side::left, Side::right}) {
        const auto add = [&](Bone bone, glm::vec3 end, float radius) {
            using enum mesh::Limb;
            const mesh::Limb arm = side == Side::left ? left_arm : right_arm;
            const mesh::Limb leg = side == Side::left ? left_leg : right_leg;
            result.push_back({.joint = on_side(side, bone),
                              .shape = {on_side(side, rig.at(bone)), on_side(side, end), radius},
                              .limb = bone < thigh ? arm : leg});
        };
        add(upper_arm, rig.at(forearm), blueprint.girths.upper_arm);
        add(forearm, rig.at(claws), blueprint.girths.forearm);
        add(thigh, rig.at(shin), blueprint.girths.thigh);
        add(shin, rig.along(hock, 0.5f), blueprint.girths.shin);
    }
    return result;
}

// Which of the members of Shares a part falls under, or one past them for the trunk.
std::size_t group_of(const Part& part) {
    const MaterialId material = part.solid.faces.front().material;
    if (material == ember || material == eye) return 0;
    JointId joint = part.solid.points.front().skin.joint;
    if (joint < shoulder || joint >= first_extra) return 4;
    if (joint > foot) joint -= joints_per_side;
    if (joint == claws) return 1;
    return joint < thigh ? 2 : 3;
}

mesh::Mesh reduced(const Blueprint& blueprint, Size smallest, float triangles) {
    const auto& [glows, talons, arms, legs] = blueprint.shares;
    const std::array shares{glows, talons, arms, legs, 1.0f};
    std::array<std::vector<Part>, shares.size()> groups;
    for (const Part& part : blueprint.parts) {
        const std::size_t group = group_of(part);
        if (part.size >= smallest) (shares[group] > 0.0f ? groups[group] : groups.back()).push_back(part);
    }

    // They are shaded together, so that they darken each other, and then simplified apart.
    std::array<mesh::Mesh, shares.size()> meshes;
    mesh::Mesh whole;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        meshes[group] = to_mesh(groups[group], {.bevels = false});
        append(whole, meshes[group]);
    }
    bake_occlusion(whole, blueprint.palette);
    const float budget = blueprint.detail * triangles;
    mesh::Mesh result;
    auto next_shaded = whole.vertices.begin();
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (mesh::Vertex& vertex : meshes[group].vertices) vertex = *next_shaded++;
        const float left = budget - static_cast<float>(result.triangle_count());
        append(result, mesh::simplified(meshes[group], std::lround(std::min(shares[group] * budget, left))));
    }
    return result;
}

std::vector<Part> stand_in(std::span<const Spindle> spindles, int sides) {
    // The polygon gets the area of a circle of the given radius, so that fewer sides do not look thinner.
    const float turn = 2.0f * pi / static_cast<float>(sides);
    const float swell = std::sqrt(turn / std::sin(turn));
    Kit middle;
    Kit left;
    for (const Spindle& spindle : spindles) {
        Kit& kit = spindle.widest.x > 0.0f ? left : middle;
        kit.mount(spindle.joint);
        if (spindle.round) {
            const auto toward = [&](glm::vec3 end) {
                return Ring{glm::mix(spindle.widest, end, 0.65f), 0.8f * spindle.radius};
            };
            kit.add(tube({{spindle.from},
                          toward(spindle.from),
                          {spindle.widest, 1.1f * spindle.radius},
                          toward(spindle.to),
                          {spindle.to}},
                         5, spindle.surface),
                    Size::large);
            continue;
        }
        kit.add(tube({{spindle.from}, {spindle.widest, spindle.radius * swell}, {spindle.to}}, sides,
                     spindle.surface),
                Size::large);
    }
    return with_both_sides(middle, left);
}

// Smooth all over: with no creases to split them, there are fewer vertices than triangles.
mesh::Mesh farthest_level(std::span<const Spindle> spindles) {
    std::vector<Part> parts = stand_in(spindles, 3);
    for (Part& part : parts) part.solid.crease = 180.0f;
    // It is stouter than the body that it stands in for, so it must be darker to give the same light.
    return to_mesh(parts, {.face_shade = 0.8f * average_occlusion});
}

mesh::Mesh piece(std::span<const Part> parts, std::span<const JointId> joints) {
    std::vector<Part> pieces;
    for (const Part& part : parts) pieces.push_back({severed(part.solid, joints, molten), part.size});
    return to_mesh(pieces, {.smallest = Size::medium, .face_shade = average_occlusion});
}

// What follows `joints` and their extra joints. The first carries it.
mesh::Fragment fragment(const Blueprint& blueprint, std::vector<JointId> joints, std::size_t budget) {
    JointId next = first_extra;
    for (const ExtraJoint& extra : blueprint.repertoire.figure.rig.extras) {
        if (std::ranges::find(joints, extra.parent) != joints.end()) joints.push_back(next);
        ++next;
    }
    mesh::Fragment result{.joint = joints.front()};
    result.lods = {mesh::simplified(piece(blueprint.parts, joints), budget),
                   piece(stand_in(blueprint.spindles, 5), joints)};
    const Bounds bounds = bounds_of(result.lods[0]);
    const glm::vec3 size = bounds.max - bounds.min;
    result.centre = bounds.centre();
    result.radius = 0.35f * std::min({size.x, size.y, size.z});
    for (mesh::Mesh& lod : result.lods) {
        for (mesh::Vertex& vertex : lod.vertices) vertex.position -= result.centre;
    }
    return result;
}

std::vector<mesh::Fragment> fragments(const Blueprint& blueprint) {
    std::vector result{fragment(blueprint, {head, neck, jaw}, 140), fragment(blueprint, {chest}, 360),
                       fragment(blueprint, {pelvis, spine}, 100)};
    for (const Side side : {Side::left, Side::right}) {
        const auto add = [&](std::vector<JointId> joints, std::size_t budget) {
            for (JointId& joint : joints) joint = on_side(side, joint);
            result.push_back(fragment(blueprint, joints, budget));
        };
        add({upper_arm, shoulder}, 110);
        add({forearm, hand, claws}, 160);
        add({thigh}, 70);
        add({shin, hock, foot}, 110);
    }
    return result;
}

}  // namespace

mesh::Character make_character(const Blueprint& blueprint) {
    const Repertoire& repertoire = blueprint.repertoire;
    mesh::Character character = make_character(blueprint, record(repertoire));
    character.stride = repertoire.stride;
    character.crawl_stride = crawl_stride(repertoire.figure);
    character.strike_seconds = repertoire.blow_seconds;
    return character;
}

mesh::Character make_character(const Blueprint& blueprint, std::vector<mesh::Clip> clips) {
    mesh::Character character{
        .model = {blueprint.name, finest_level(blueprint), blueprint.palette,
                  blueprint.repertoire.figure.rig.skeleton(), std::move(clips)},
        .capsules = capsules(blueprint),
        .fragments = fragments(blueprint),
        .ember_joint = blueprint.ember_joint,
        .ember = blueprint.ember,
    };
    const mesh::Model& model = character.model;
    character.lods = {model.mesh, reduced(blueprint, Size::medium, 1400.0f),
                      reduced(blueprint, Size::large, 400.0f), farthest_level(blueprint.spindles)};
    const mesh::Pose standing = mesh::skinning_pose(model.skeleton, model.clips.front().frames.front());
    character.height = bounds_of(mesh::skinned(model.mesh, standing)).max.y;
    return character;
}

}  // namespace swathe::forge::kin
