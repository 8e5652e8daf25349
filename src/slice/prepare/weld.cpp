#include "slice/prepare/weld.hpp"

#include <stdexcept>

#include "slice/boxes.hpp"
#include "slice/skin.hpp"

namespace swathe::slice {
namespace {

bool is_finite(glm::vec3 position) {
    return std::isfinite(position.x + position.y + position.z);
}

// Rigid parts that merely touch in the bind pose share no weight. The two sides of a seam share nearly all.
bool move_together(const mesh::Vertex& a, const mesh::Vertex& b) {
    float shared = 0.0f;
    for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j)
            shared += a.joints[i] == b.joints[j] ? std::min(a.weights[i], b.weights[j]) : 0.0f;
    }
    return shared > 0.25f;
}

// Sorted along a line that no modeller's grid follows, the vertices at one place come together.
void number_points(Body& body) {
    constexpr glm::dvec3 skew{0.5377, 0.6143, 0.5775};
    std::vector<mesh::Vertex>& vertices = body.mesh.vertices;
    Bounds bounds;
    std::vector<std::pair<double, std::uint32_t>> order;
    for (std::uint32_t i = 0; i < vertices.size(); ++i) {
        if (!is_finite(vertices[i].position)) continue;
        bounds.add(vertices[i].position);
        order.emplace_back(glm::dot(glm::dvec3(vertices[i].position), skew), i);
    }
    std::ranges::sort(order);
    const float tolerance = 1e-6f * diagonal(bounds);

    std::vector<std::pair<double, std::uint32_t>> firsts;
    body.points.resize(vertices.size());
    for (const auto& [distance, index] : order) {
        mesh::Vertex& vertex = vertices[index];
        std::size_t point = firsts.size();
        for (std::size_t i = firsts.size(); i > 0 && distance - firsts[i - 1].first <= double{tolerance};
             --i) {
            const mesh::Vertex& first = vertices[firsts[i - 1].second];
            if (glm::distance(first.position, vertex.position) > tolerance || !move_together(first, vertex))
                continue;
            copy_skin(first, vertex);
            point = i - 1;
            break;
        }
        if (point == firsts.size()) firsts.emplace_back(distance, index);
        body.points[index] = static_cast<std::uint32_t>(point);
    }
    body.point_count = static_cast<std::uint32_t>(firsts.size());
}

}  // namespace

Body weld(const mesh::Mesh& mesh) {
    if (std::ranges::any_of(mesh.indices, [&](std::uint32_t index) { return index >= mesh.vertices.size(); }))
        throw std::invalid_argument("slice::prepare: an index is beyond the last vertex");
    Body body{.mesh = {.vertices = mesh.vertices}};
    for (mesh::Vertex& vertex : body.mesh.vertices) {
        Influences influences;
        influences.add(vertex, 1.0f);
        influences.write_heaviest(vertex);
    }
    number_points(body);
    for (std::size_t triangle = 0; triangle < mesh.triangle_count(); ++triangle) {
        const auto corners = std::span(mesh.indices).subspan(3 * triangle, 3);
        const auto point = [&](std::size_t i) { return body.points[corners[i]]; };
        const bool finite = std::ranges::all_of(
            corners, [&](std::uint32_t i) { return is_finite(mesh.vertices[i].position); });
        if (finite && point(0) != point(1) && point(1) != point(2) && point(2) != point(0))
            body.mesh.indices.insert(body.mesh.indices.end(), corners.begin(), corners.end());
    }
    return body;
}

}  // namespace swathe::slice
