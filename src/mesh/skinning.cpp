#include "mesh/skinning.hpp"

namespace swathe::mesh {

Mesh skinned(Mesh mesh, std::span<const Transform> pose) {
    for (Vertex& vertex : mesh.vertices) {
        glm::vec3 position{0.0f};
        glm::vec3 normal{0.0f};
        for (int i = 0; i < 4 && vertex.weights[i] > 0.0f; ++i) {
            const Transform& joint = pose[vertex.joints[i]];
            position += vertex.weights[i] * joint.apply(vertex.position);
            normal += vertex.weights[i] * (joint.rotation * vertex.normal);
        }
        vertex.position = position;
        vertex.normal = normalize_or(normal, vertex.normal);
    }
    return mesh;
}

}  // namespace swathe::mesh
