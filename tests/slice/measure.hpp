#pragma once

#include <bit>
#include <glm/mat3x3.hpp>

#include "mesh/joint_matrix.hpp"
#include "slice/slicer.hpp"

// These look only at a piece's mesh, as a renderer or another program would.
namespace swathe::test {

using Matrices = std::vector<glm::mat4x3>;
inline constexpr std::uint16_t cap = 100;  // the material

using mesh::matrix_of;

inline glm::vec3 place(const mesh::Vertex& vertex, slice::Pose pose) {
    if (pose.empty()) return vertex.position;
    glm::vec3 sum(0.0f);
    for (int i = 0; i < 4; ++i)
        sum += pose[vertex.joints[i]] * glm::vec4(vertex.position, 1.0f) * vertex.weights[i];
    return sum;
}

struct Extent {
    double volume = 0.0;
    double skin_area = 0.0, cap_area = 0.0;
    std::size_t cap_triangles = 0;
    Bounds bounds;
};

// Volumes are taken from `origin`, which matters only if the mesh is open.
inline Extent measure(const mesh::Mesh& mesh, slice::Pose pose = {}, std::uint16_t cap_material = cap,
                      glm::dvec3 origin = {}) {
    Extent extent;
    std::vector<glm::dvec3> places;
    for (const mesh::Vertex& vertex : mesh.vertices) {
        const glm::vec3 position = place(vertex, pose);
        extent.bounds.add(position);
        places.push_back(glm::dvec3(position) - origin);
    }
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto at = [&](std::size_t i) { return places[mesh.indices[first + i]]; };
        const glm::dvec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
        const bool is_cap = mesh.vertices[mesh.indices[first]].material == cap_material;
        extent.volume += glm::dot(normal, at(0)) / 6.0;
        (is_cap ? extent.cap_area : extent.skin_area) += 0.5 * glm::length(normal);
        extent.cap_triangles += is_cap ? 1 : 0;
    }
    return extent;
}

// Whether, with vertices joined only where the pose puts them at the very same place, every edge is crossed
// as often one way as the other.
inline bool is_closed(const mesh::Mesh& mesh, slice::Pose pose = {}) {
    std::vector<std::pair<std::array<float, 3>, std::uint32_t>> places;
    places.reserve(mesh.vertices.size());
    for (std::uint32_t i = 0; i < mesh.vertices.size(); ++i)
        places.emplace_back(std::bit_cast<std::array<float, 3>>(place(mesh.vertices[i], pose)), i);
    std::ranges::sort(places);
    std::vector<std::uint64_t> welded(places.size());
    for (std::size_t i = 1; i < places.size(); ++i)
        welded[places[i].second] = places[i].first == places[i - 1].first ? welded[places[i - 1].second] : i;
    std::vector<std::uint64_t> forward;
    std::vector<std::uint64_t> backward;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::uint64_t a = welded[mesh.indices[i]];
        const std::uint64_t b = welded[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]];
        if (a < b) forward.push_back(a << 32U | b);
        if (b < a) backward.push_back(b << 32U | a);
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    return forward == backward;
}

}  // namespace swathe::test
