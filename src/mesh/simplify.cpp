#include "mesh/simplify.hpp"

#include <meshoptimizer.h>

#include <array>
#include <cstddef>

#include "core/geometry.hpp"
#include "mesh/topology.hpp"

namespace swathe::mesh {
namespace {

// Of the vertices that were welded into one, the one whose side of the crease faces most like `normal`.
const Vertex& best_facing(const Mesh& mesh, const std::vector<std::uint32_t>& candidates, glm::vec3 normal) {
    const auto agreement = [&](std::uint32_t i) { return glm::dot(mesh.vertices[i].normal, normal); };
    return mesh.vertices[*std::ranges::max_element(candidates, {}, agreement)];
}

// Gives welded triangles back their creases and materials.
Mesh unwelded(const Mesh& mesh, const std::vector<std::uint32_t>& welded,
              const std::vector<std::uint32_t>& triangles) {
    constexpr float least_agreement = 0.7f;  // a normal further off than this no longer fits the face
    std::vector<std::vector<std::uint32_t>> sources(mesh.vertices.size());
    for (std::size_t i = 0; i < welded.size(); ++i) sources[welded[i]].push_back(mesh.indices[i]);

    Mesh result;
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        const auto position = [&](std::size_t i) { return mesh.vertices[triangles[first + i]].position; };
        const glm::vec3 normal = Triangle{position(0), position(1), position(2)}.normal();
        if (normal == glm::vec3(0.0f)) continue;
        std::array<Vertex, 3> corners;
        for (std::size_t i = 0; i < 3; ++i) {
            corners[i] = best_facing(mesh, sources[triangles[first + i]], normal);
        }
        const std::uint16_t majority = corners[corners[1].material == corners[2].material ? 1 : 0].material;
        for (Vertex& corner : corners) {
            corner.material = majority;
            if (glm::dot(corner.normal, normal) < least_agreement) corner.normal = normal;
            result.indices.push_back(static_cast<std::uint32_t>(result.vertices.size()));
            result.vertices.push_back(corner);
        }
    }
    return result;
}

}  // namespace

Mesh optimised(const Mesh& mesh) {
    if (mesh.indices.empty()) return {};
    // The stream stops short of the padding at a vertex's end, whose bytes could be anything.
    const meshopt_Stream stream{mesh.vertices.data(), offsetof(Vertex, material) + sizeof(Vertex::material),
                                sizeof(Vertex)};
    Mesh result = mesh;
    std::uint32_t* indices = result.indices.data();
    const std::size_t index_count = mesh.indices.size();
    const std::size_t vertex_count = mesh.vertices.size();
    meshopt_generateShadowIndexBufferMulti(indices, mesh.indices.data(), index_count, vertex_count, &stream,
                                           1);
    meshopt_optimizeVertexCache(indices, indices, index_count, vertex_count);
    result.vertices.resize(meshopt_optimizeVertexFetch(result.vertices.data(), indices, index_count,
                                                       mesh.vertices.data(), vertex_count, sizeof(Vertex)));
    return result;
}

Mesh simplified(const Mesh& mesh, std::size_t triangle_budget) {
    if (mesh.triangle_count() <= triangle_budget) return optimised(mesh);

    // meshoptimizer pins any point where three creases meet, which is every corner of a hard-edged model.
    // So it is shown each position once.
    const std::vector<std::uint32_t> welded = welded_indices(mesh);
    std::vector<std::uint32_t> compact(mesh.vertices.size());
    const std::size_t point_count =
        meshopt_optimizeVertexFetchRemap(compact.data(), welded.data(), welded.size(), compact.size());
    std::vector<glm::vec3> points(point_count);
    std::vector<std::uint32_t> vertex_of(point_count);
    std::vector<std::uint32_t> triangles(welded.size());
    for (std::size_t i = 0; i < welded.size(); ++i) {
        triangles[i] = compact[welded[i]];
        points[triangles[i]] = mesh.vertices[welded[i]].position;
        vertex_of[triangles[i]] = welded[i];
    }

    constexpr float any_error = 1.0f;  // as a share of the mesh's size
    triangles.resize(meshopt_simplify(triangles.data(), triangles.data(), triangles.size(), &points[0].x,
                                      point_count, sizeof(glm::vec3), triangle_budget * 3, any_error, 0,
                                      nullptr));
    for (std::uint32_t& index : triangles) index = vertex_of[index];
    return optimised(unwelded(mesh, welded, triangles));
}

}  // namespace swathe::mesh
