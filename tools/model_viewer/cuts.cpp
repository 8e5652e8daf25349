#include "cuts.hpp"

#include "canvas.hpp"
#include "forge/husk.hpp"
#include "mesh/joint_matrix.hpp"
#include "mesh/skinning.hpp"
#include "slice/slicer.hpp"

namespace swathe::viewer {
namespace {

// Each edge of a cap as a thin strip. Caps overlap where shells do, so each is lifted a little above the
// last.
mesh::Mesh with_wires(mesh::Mesh mesh, const slice::Body& piece, std::uint16_t cap, float width) {
    const auto wire = static_cast<std::uint16_t>(cap + 1);
    float lift = 0.0f;
    for (const slice::Patch& patch : piece.patches) {
        if (mesh.vertices[patch.first_vertex].material != cap) continue;
        const glm::vec3 normal = mesh.vertices[patch.first_vertex].normal;
        lift += 2e-4f;
        for (std::size_t i = 0; i < patch.vertex_count; ++i)
            mesh.vertices[patch.first_vertex + i].position += normal * lift;
        for (std::size_t i = patch.first_index; i < patch.first_index + patch.index_count; ++i) {
            const glm::vec3 a = mesh.vertices[mesh.indices[i]].position + normal * 1e-4f;
            const glm::vec3 b =
                mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]].position + normal * 1e-4f;
            const glm::vec3 aside = 0.5f * width * normalize_or(glm::cross(normal, b - a), up);
            const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
            for (const glm::vec3 corner : {a - aside, b - aside, b + aside, a + aside})
                mesh.vertices.push_back({.position = corner, .normal = normal, .material = wire});
            mesh.indices.insert(mesh.indices.end(),
                                {first, first + 1, first + 2, first, first + 2, first + 3});
        }
    }
    return mesh;
}

}  // namespace

std::vector<Image> cut_views() {
    const mesh::Model& model = forge::husk().model;
    const mesh::Pose pose = mesh::skinning_pose(
        model.skeleton, model.clips[static_cast<std::size_t>(mesh::Motion::idle)].frames.front());
    std::vector<glm::mat4x3> matrices;
    matrices.reserve(pose.size());
    for (const Transform& joint : pose) matrices.push_back(mesh::matrix_of(joint));
    std::vector<mesh::Material> materials = model.materials;
    const auto cap = static_cast<std::uint16_t>(materials.size());
    materials.push_back({.colour = glm::vec3(0.0f), .emissive = {1.3f, 0.28f, 0.03f}, .roughness = 1.0f});
    materials.push_back({.colour = glm::vec3(0.0f), .roughness = 1.0f});

    const Plane plane{{0.0f, 1.33f, 0.03f}, glm::normalize(glm::vec3(0.2f, 1.0f, 0.1f))};
    Canvas apart(800, 760, orbit({0.0f, 1.2f, 0.1f}, 2.5f, 20.0f, 28.0f));
    Canvas face(800, 760, orbit(plane.point, 1.15f, yaw_of(-plane.normal), pitch_of(plane.normal)));
    const slice::Body body = slice::prepare(model.mesh);
    slice::Slicer slicer;
    const std::span<const slice::PieceFacts> facts =
        slicer.cut(body, matrices, {.plane = plane, .cap_material = cap});
    for (std::size_t index = 0; index < facts.size(); ++index) {
        slice::Body piece;
        slicer.build(index, piece);
        const mesh::Mesh posed = mesh::skinned(piece.mesh, pose);
        if (!facts[index].above) face.draw(with_wires(posed, piece, cap, 0.0016f), materials);
        mesh::Mesh moved = with_wires(posed, piece, cap, 0.002f);
        for (mesh::Vertex& vertex : moved.vertices)
            vertex.position += facts[index].above ? 0.5f * plane.normal : glm::vec3(0.0f);
        apart.draw(moved, materials);
    }
    return {apart.picture(), face.picture()};
}

}  // namespace swathe::viewer
