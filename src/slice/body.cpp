#include "slice/body.hpp"

#include "slice/boxes.hpp"
#include "slice/prepare/patches.hpp"
#include "slice/prepare/ties.hpp"
#include "slice/prepare/weld.hpp"

namespace swathe::slice {

void Body::clear() {
    mesh.vertices.clear();
    mesh.indices.clear();
    points.clear();
    point_count = 0;
    patches.clear();
    ties.clear();
    bone_bounds.clear();
}

void Body::close_patch(std::uint32_t shell) {
    Patch patch{.shell = shell};
    if (!patches.empty()) {
        patch.first_vertex = patches.back().first_vertex + patches.back().vertex_count;
        patch.first_index = patches.back().first_index + patches.back().index_count;
    }
    patch.vertex_count = static_cast<std::uint32_t>(mesh.vertices.size()) - patch.first_vertex;
    patch.index_count = static_cast<std::uint32_t>(mesh.indices.size()) - patch.first_index;
    Bounds bounds;
    for (const mesh::Vertex& vertex : std::span(mesh.vertices).subspan(patch.first_vertex)) {
        bounds.add(vertex.position);
        for (int i = 0; i < 4 && vertex.weights[i] > 0.0f; ++i) {
            if (!patch.bones.has(vertex.joints[i])) patch.bones.add(vertex.joints[i]);
        }
    }
    patch.bounds = bounds;
    for (std::size_t first = patch.first_index; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]].position; };
        patch.area += Triangle{corner(0), corner(1), corner(2)}.area();
    }
    patches.push_back(patch);
}

void Body::bound_bones() {
    bone_bounds.clear();
    for (const Patch& patch : patches) {
        patch.bones.for_each([&](std::size_t bone) {
            if (bone >= bone_bounds.size()) bone_bounds.resize(bone + 1);
            bone_bounds[bone] = joined(bone_bounds[bone], patch.bounds);
        });
    }
}

Body prepare(const mesh::Mesh& mesh, std::span<const int> parents) {
    Body body = in_patches(weld(mesh));
    body.bound_bones();
    body.ties = find_ties(body, parents);
    return body;
}

}  // namespace swathe::slice
