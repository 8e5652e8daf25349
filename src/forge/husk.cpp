#include "forge/husk.hpp"

#include "forge/husk/body.hpp"
#include "forge/husk/clips.hpp"
#include "forge/husk/rig.hpp"
#include "forge/shape/meshing.hpp"
#include "forge/shape/occlusion.hpp"
#include "mesh/simplify.hpp"
#include "mesh/skinning.hpp"

namespace swathe::forge {
namespace {

using namespace husk_parts;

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
            result.push_back({on_side(side, bone), {on_side(side, at(bone)), on_side(side, end), radius}});
        };
        add(upper_arm, at(forearm), 0.11f);
        add(forearm, at(claws), 0.11f);
        add(thigh, at(shin), 0.11f);
        add(shin, glm::mix(at(hock), at(foot), 0.5f), 0.10f);
    }
    return result;
}

// The piece that follows `joints`, of which the first carries it.
mesh::Fragment fragment(std::span<const Part> parts, const std::vector<JointId>& joints,
                        std::size_t near_budget, std::size_t far_budget) {
    std::vector<Part> pieces;
    for (const Part& part : parts) pieces.push_back({severed(part.solid, joints, molten), part.size});
    mesh::Fragment result{.joint = joints.front()};
    result.lods = {
        mesh::simplified(to_mesh(pieces, {.smallest = Size::medium, .face_shade = 0.8f}), near_budget),
        mesh::simplified(to_mesh(pieces, {.smallest = Size::large, .face_shade = 0.8f}), far_budget)};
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
    std::vector result{fragment(parts, {head, neck, jaw}, 140, 24), fragment(parts, {chest}, 320, 48),
                       fragment(parts, {pelvis, spine}, 110, 16)};
    for (const Side side : {Side::left, Side::right}) {
        const auto add = [&](std::vector<JointId> joints, std::size_t near_budget, std::size_t far_budget) {
            for (JointId& joint : joints) joint = on_side(side, joint);
            result.push_back(fragment(parts, joints, near_budget, far_budget));
        };
        add({upper_arm, shoulder}, 120, 24);
        add({forearm, hand, claws}, 160, 24);
        add({thigh}, 70, 18);
        add({shin, hock, foot}, 110, 14);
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
        .strike_seconds = blow_seconds,
        .ember_joint = chest,
        .ember = {0.0f, 1.21f, 0.14f},
    };
    const mesh::Model& model = husk.model;
    husk.lods = {model.mesh,
                 mesh::simplified(shaded(parts, {.smallest = Size::medium, .bevels = false}), 1400),
                 mesh::simplified(shaded(parts, {.smallest = Size::large, .bevels = false}), 400),
                 mesh::simplified(shaded(stand_in(), {}), 130)};
    const mesh::Pose standing = mesh::skinning_pose(model.skeleton, model.clips.front().frames.front());
    husk.height = bounds_of(mesh::skinned(model.mesh, standing)).max.y;
    return husk;
}

}  // namespace

const mesh::Character& husk() {
    static const mesh::Character made = make_husk();
    return made;
}

}  // namespace swathe::forge
