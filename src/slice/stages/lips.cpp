#include "slice/stages/lips.hpp"

#include <glm/matrix.hpp>

#include "slice/skin.hpp"

namespace swathe::slice {
namespace {

// Models come at any scale, so no length is too short to have a direction.
glm::vec3 direction_or(glm::vec3 v, glm::vec3 fallback) {
    const float length = glm::length(v);
    return length > 0.0f ? v / length : fallback;
}

// Skinning is not linear along an edge whose ends have different weights, so a vertex that is interpolated in
// the bind pose misses the edge in this one. Solving for its bind position puts it back.
void move_onto(const Job& job, const glm::mat4x3& skinning, glm::vec3 target, mesh::Vertex& vertex) {
    const glm::mat3 linear(skinning);
    const glm::vec3 miss = target - skinning * glm::vec4(vertex.position, 1.0f);
    const float size =
        (length_squared(linear[0]) + length_squared(linear[1]) + length_squared(linear[2])) / 3.0f;
    if (std::abs(glm::determinant(linear)) > 0.02f * size * std::sqrt(size)) {
        vertex.position += glm::inverse(linear) * miss;
        return;
    }
    // A joint twisted by half a turn squashes space flat. The shortest way to the plane has to do.
    const glm::vec3 slope = job.cut.plane.normal * linear;
    if (length_squared(slope) > 1e-4f * size)
        vertex.position += slope * (glm::dot(miss, job.cut.plane.normal) / length_squared(slope));
}

mesh::Vertex lip_between(const Job& job, const mesh::Vertex& a, const mesh::Vertex& b, float along,
                         glm::vec3 target) {
    mesh::Vertex vertex{.position = a.position + (b.position - a.position) * along,
                        .joints = a.joints,
                        .weights = a.weights,
                        .material = job.cut.cap_material};
    const bool one_skin = a.joints == b.joints && a.weights == b.weights;
    if (!one_skin) {
        Influences influences;
        influences.add(a, 1.0f - along);
        influences.add(b, along);
        influences.write_heaviest(vertex);
    }
    const glm::mat4x3 skinning = blended(job.pose, vertex);
    if (!one_skin) move_onto(job, skinning, target, vertex);

    const glm::mat3 linear(skinning);
    vertex.normal = direction_or(job.cut.plane.normal * linear, job.cut.plane.normal);
    vertex.tangent = {direction_or(glm::cross(job.ahead * linear, vertex.normal), job.right), 1.0f};
    return vertex;
}

}  // namespace

void Lips::make(const Job& job, const Contour& contour, const Reach& reach) {
    const std::vector<mesh::Vertex>& vertices = job.body.mesh.vertices;
    first_point_ = job.body.point_count;
    lips_.clear();
    for (const Node& node : contour.nodes()) {
        lips_.push_back({reach.has(node) ? lip_between(job, vertices[node.low], vertices[node.high],
                                                       node.along, node.posed)
                                         : mesh::Vertex{},
                         node.posed});
    }
}

std::uint32_t Lips::add_between(const Job& job, std::uint32_t from, std::uint32_t to, float along) {
    const glm::vec3 target = glm::mix(lips_[from].posed, lips_[to].posed, along);
    lips_.push_back({lip_between(job, lips_[from].vertex, lips_[to].vertex, along, target), target});
    return static_cast<std::uint32_t>(lips_.size() - 1);
}

}  // namespace swathe::slice
