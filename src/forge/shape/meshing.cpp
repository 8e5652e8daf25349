#include "forge/shape/meshing.hpp"

#include <numeric>

#include "forge/shape/bevel.hpp"
#include "mesh/simplify.hpp"

namespace swathe::forge {
namespace {

bool encloses(const Triangle& triangle, glm::vec3 normal, glm::vec3 point) {
    const auto left_of = [&](glm::vec3 from, glm::vec3 to) {
        return glm::dot(glm::cross(to - from, point - from), normal) >= 0.0f;
    };
    return left_of(triangle.a, triangle.b) && left_of(triangle.b, triangle.c) &&
           left_of(triangle.c, triangle.a);
}

// Ear clipping over the vertices from `first` on. Taking the shortest cut each time avoids slivers.
void triangulate(mesh::Mesh& mesh, std::uint32_t first, glm::vec3 normal) {
    std::vector<std::uint32_t> loop(mesh.vertices.size() - first);
    std::iota(loop.begin(), loop.end(), first);
    const auto index = [&](std::size_t i) { return loop[i % loop.size()]; };
    const auto position = [&](std::size_t i) { return mesh.vertices[index(i)].position; };
    const auto cut_length = [&](std::size_t i) {
        const Triangle ear{position(i), position(i + 1), position(i + 2)};
        bool blocked = glm::dot(glm::cross(ear.b - ear.a, ear.c - ear.a), normal) <= 1e-10f;
        for (std::size_t other = 3; other < loop.size() && !blocked; ++other) {
            blocked = encloses(ear, normal, position(i + other));
        }
        return blocked ? std::numeric_limits<float>::max() : glm::distance(ear.a, ear.c);
    };
    while (loop.size() >= 3) {
        std::vector<float> lengths(loop.size());
        for (std::size_t i = 0; i < loop.size(); ++i) lengths[i] = cut_length(i);
        const std::size_t best = std::ranges::min_element(lengths) - lengths.begin();
        mesh.indices.insert(mesh.indices.end(), {index(best), index(best + 1), index(best + 2)});
        std::erase(loop, index(best + 1));
    }
}

void add_faces(mesh::Mesh& mesh, const Solid& solid, float face_shade) {
    std::vector<std::vector<glm::vec3>> touching(solid.points.size());
    for (const Solid::Face& face : solid.faces) {
        if (face.is_bevel) continue;
        for (const std::uint32_t corner : face.corners) touching[corner].push_back(solid.area_normal(face));
    }
    for (const Solid::Face& face : solid.faces) {
        const glm::vec3 facing = glm::normalize(solid.area_normal(face));
        const float smooth_above = face.is_bevel ? 0.2f : std::cos(radians(solid.crease));
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::uint32_t corner : face.corners) {
            glm::vec3 normal{0.0f};
            for (const glm::vec3 other : touching[corner]) {
                if (glm::dot(glm::normalize(other), facing) >= smooth_above) normal += other;
            }
            const Solid::Point& point = solid.points[corner];
            mesh.vertices.push_back({.position = point.position,
                                     .normal = normalize_or(normal, facing),
                                     .colour = glm::vec3(point.shade * (face.is_bevel ? 1.0f : face_shade)),
                                     .joints = {point.skin.joint, point.skin.other, 0, 0},
                                     .weights = {1.0f - point.skin.share, point.skin.share, 0.0f, 0.0f},
                                     .material = face.material});
        }
        triangulate(mesh, first, facing);
    }
}

}  // namespace

mesh::Mesh to_mesh(std::span<const Part> parts, const Meshing& meshing) {
    mesh::Mesh mesh;
    for (const Part& part : parts) {
        if (part.size < meshing.smallest) continue;
        const bool has_bevel = meshing.bevels && part.bevel > 0.0f;
        add_faces(mesh, has_bevel ? bevelled(part.solid, part.bevel) : part.solid, meshing.face_shade);
    }
    return mesh::optimised(mesh);
}

void append(mesh::Mesh& mesh, const mesh::Mesh& more) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const std::uint32_t index : more.indices) mesh.indices.push_back(first + index);
    mesh.vertices.insert(mesh.vertices.end(), more.vertices.begin(), more.vertices.end());
}

Bounds bounds_of(const mesh::Mesh& mesh) {
    Bounds bounds;
    for (const mesh::Vertex& vertex : mesh.vertices) bounds.add(vertex.position);
    return bounds;
}

}  // namespace swathe::forge
