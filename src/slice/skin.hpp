#pragma once

#include <array>
#include <glm/mat4x3.hpp>
#include <span>

#include "mesh/mesh.hpp"

namespace swathe::slice {

// The sum of the weights of up to two vertices.
class Influences {
public:
    void add(const mesh::Vertex& vertex, float share);
    // The largest four, normalised.
    void write_heaviest(mesh::Vertex& vertex);

private:
    struct Influence {
        float weight = 0.0f;
        std::uint8_t bone = 0;
    };

    std::array<Influence, 8> influences_{};
    std::size_t count_ = 0;
};

// All that decides where a vertex is in any pose.
inline void copy_skin(const mesh::Vertex& from, mesh::Vertex& to) {
    to.position = from.position;
    to.joints = from.joints;
    to.weights = from.weights;
}

[[nodiscard]] inline glm::mat4x3 blended(std::span<const glm::mat4x3> pose, const mesh::Vertex& vertex) {
    glm::mat4x3 sum = pose[vertex.joints[0]] * vertex.weights[0];
    for (int i = 1; i < 4 && vertex.weights[i] > 0.0f; ++i) sum += pose[vertex.joints[i]] * vertex.weights[i];
    return sum;
}

[[nodiscard]] inline glm::vec3 posed(std::span<const glm::mat4x3> pose, const mesh::Vertex& vertex) {
    const glm::vec4 position(vertex.position, 1.0f);
    glm::vec3 sum = pose[vertex.joints[0]] * position * vertex.weights[0];
    for (int i = 1; i < 4 && vertex.weights[i] > 0.0f; ++i)
        sum += pose[vertex.joints[i]] * position * vertex.weights[i];
    return sum;
}

}  // namespace swathe::slice
