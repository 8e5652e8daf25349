#include "forge/husk.hpp"

#include "forge/husk/body.hpp"
#include "forge/husk/clips.hpp"
#include "forge/husk/rig.hpp"
#include "forge/shape/meshing.hpp"
#include "forge/shape/occlusion.hpp"
#include "mesh/simplify.hpp"
#include "mesh/skinning.hpp"

namespace swathe::forge {
namespace husk_parts {
namespace {

constexpr float average_occlusion = 0.8f;  // for meshes that are too coarse or too brief to bake

mesh::Mesh shaded(std::span<const Part> parts, const Finish& finish) {
    mesh::Mesh mesh = to_mesh(parts, finish);
    bake_occlusion(mesh, materials());
    return mesh;
}

Bounds bounds_of(const mesh::Mesh& mesh) {
    Bounds bounds;
    for (const mesh::Vertex& vertex : mesh.vertices) bounds.add(vertex.position);
    return bounds;
}

std::vector<mesh::BoneCapsule> capsules() {
    std::vector<mesh::BoneCapsule> result{
        {head, {{0.0f, 1.47f, 0.31f}, {0.0f, 1.40f, 0.45f}, 0.13f}, true},
        {chest, {{-0.14f, 1.45f, -0.02f}, {0.14f, 1.45f, -0.02f}, 0.24f}},
        {spine, {at(pelvis), {0.0f, 1.22f, -0.03f}, 0.17f}},
    };
    for (const Side side : {Side::left, Side::right}) {
        const auto add = [&](Bone bone, glm::vec3 end, float radius) {
            using enum mesh::Limb;
            const mesh::Limb arm = side == Side::left ? left_arm : right_arm;
            const mesh::Limb leg = side == Side::left ? left_leg : right_leg;
            result.push_back({.joint = on_side(side, bone),
                              .shape = {on_side(side, at(bone)), on_side(side, end), radius},
                              .limb = bone < thigh ? arm : leg});
        };
        add(upper_arm, at(forearm), 0.11f);
        add(forearm, at(claws), 0.11f);
        add(thigh, at(shin), 0.11f);
        add(shin, glm::mix(at(hock), at(foot), 0.5f), 0.10f);
    }
    return result;
}

void append(mesh::Mesh& mesh, const mesh::Mesh& more) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const std::uint32_t index : more.indices) mesh.indices.push_back(first + index);
    mesh.vertices.insert(mesh.vertices.end(), more.vertices.begin(), more.vertices.end());
}

// Glows and claws are thin, so they would be the first to go, yet they are how a far husk is recognised.
// Each gets a share of the budget to itself.
mesh::Mesh reduced(std::span<const Part> parts, Size smallest, std::size_t budget) {
    std::vector<Part> glows;
    std::vector<Part> talons;
    std::vector<Part> rest;
    for (const Part& part : parts) {
        const MaterialId material = part.solid.faces.front().material;
        const JointId joint = part.solid.points.front().skin.joint;
        if (material == ember || material == eye) {
            glows.push_back(part);
        } else {
            (joint == claws || joint == on_side(Side::right, claws) ? talons : rest).push_back(part);
        }
    }
    const Finish finish{.smallest = smallest, .bevels = false};
    mesh::Mesh result = mesh::simplified(to_mesh(glows, finish), budget / 8);
    append(result, mesh::simplified(shaded(talons, finish), budget / 10));
    append(result, mesh::simplified(shaded(rest, finish), budget - result.triangle_count()));
    return result;
}

// Smooth all over: with no creases to split them, there are fewer vertices than triangles.
mesh::Mesh farthest_level() {
    std::vector<Part> parts = stand_in(3);
    for (Part& part : parts) part.solid.crease = 180.0f;
    return to_mesh(parts, {.face_shade = average_occlusion});
}

mesh::Mesh piece(std::span<const Part> parts, std::span<const JointId> joints) {
    std::vector<Part> pieces;
    for (const Part& part : parts) pieces.push_back({severed(part.solid, joints, molten), part.size});
    return to_mesh(pieces, {.smallest = Size::medium, .face_shade = average_occlusion});
}

// What follows `joints`, of which the first carries it.
mesh::Fragment fragment(std::span<const Part> parts, const std::vector<JointId>& joints, std::size_t budget) {
    mesh::Fragment result{.joint = joints.front()};
    result.lods = {mesh::simplified(piece(parts, joints), budget), piece(stand_in(5), joints)};
    const Bounds bounds = bounds_of(result.lods[0]);
    const glm::vec3 size = bounds.max - bounds.min;
    result.centre = bounds.centre();
    result.radius = 0.35f * std::min({size.x, size.y, size.z});
    for (mesh::Mesh& lod : result.lods) {
        for (mesh::Vertex& vertex : lod.vertices) vertex.position -= result.centre;
    }
    return result;
}

std::vector<mesh::Fragment> fragments(std::span<const Part> parts) {
    std::vector result{fragment(parts, {head, neck, jaw}, 140), fragment(parts, {chest}, 360),
                       fragment(parts, {pelvis, spine}, 100)};
    for (const Side side : {Side::left, Side::right}) {
        const auto add = [&](std::vector<JointId> joints, std::size_t budget) {
            for (JointId& joint : joints) joint = on_side(side, joint);
            result.push_back(fragment(parts, joints, budget));
        };
        add({upper_arm, shoulder}, 110);
        add({forearm, hand, claws}, 160);
        add({thigh}, 70);
        add({shin, hock, foot}, 110);
    }
    return result;
}

mesh::Character make_husk() {
    const std::vector<Part> parts = body();
    mesh::Character husk{
        .model = {"husk", shaded(parts, {}), materials(), skeleton(), clips()},
        .capsules = capsules(),
        .fragments = fragments(parts),
        .stride = stride,
        .crawl_stride = crawl_stride,
        .strike_seconds = blow_seconds,
        .ember_joint = chest,
        .ember = {0.0f, 1.21f, 0.14f},
    };
    const mesh::Model& model = husk.model;
    husk.lods = {model.mesh, reduced(parts, Size::medium, 1400), reduced(parts, Size::large, 400),
                 farthest_level()};
    const mesh::Pose standing = mesh::skinning_pose(model.skeleton, model.clips.front().frames.front());
    husk.height = bounds_of(mesh::skinned(model.mesh, standing)).max.y;
    return husk;
}

}  // namespace
}  // namespace husk_parts

const mesh::Character& husk() {
    static const mesh::Character made = husk_parts::make_husk();
    return made;
}

}  // namespace swathe::forge
