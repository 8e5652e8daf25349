#pragma once

#include "core/math.hpp"
#include "fuzz/harness.hpp"
#include "mesh/scenery.hpp"

namespace swathe::fuzz {

inline void require_drawable(const mesh::Mesh& mesh, std::size_t materials) {
    require(mesh.indices.size() % 3 == 0, "triangles have three corners");
    for (const std::uint32_t index : mesh.indices) {
        require(index < mesh.vertices.size(), "each corner is a vertex");
        const mesh::Vertex& vertex = mesh.vertices[index];
        for (int axis = 0; axis < 3; ++axis)
            require(std::isfinite(vertex.position[axis]) && std::isfinite(vertex.normal[axis]),
                    "vertices are finite");
        require(vertex.material < materials, "each vertex has a material");
    }
}

inline void require_drawable(const mesh::Scenery& scenery) {
    require_drawable(scenery.mesh, scenery.materials.size());
    std::size_t indices = 0;
    for (const mesh::SceneryPart& part : scenery.parts) indices += part.index_count;
    require(indices == scenery.mesh.indices.size(), "the parts hold every triangle once");
    for (const mesh::Material& material : scenery.materials) {
        for (const int texture :
             {material.colour_texture, material.emissive_texture, material.normal_texture})
            require(texture >= -1 && texture < std::ssize(scenery.textures), "a material's textures exist");
    }
}

}  // namespace swathe::fuzz
