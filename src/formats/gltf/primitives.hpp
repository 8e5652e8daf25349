#pragma once

#include "formats/gltf/file.hpp"
#include "mesh/mesh.hpp"

namespace swathe::formats::gltf {

// Four joints and their weights for each vertex, as the file has them: the joints are not yet checked.
struct Influences {
    std::vector<glm::vec4> joints, weights;
};

// In its mesh's own space. Materials count as read_materials() lists them, and a missing normal is zero.
struct Primitive {
    mesh::Mesh mesh;
    std::vector<Influences> influences;
    const tinygltf::Primitive* source = nullptr;
};

// One value for each of `count` vertices: the fallback, if the attribute is absent. Throws InputError.
[[nodiscard]] std::vector<glm::vec4> read_attribute(const File& file,
                                                    const std::map<std::string, int>& attributes,
                                                    const std::string& name, int components,
                                                    std::size_t count, std::string_view place,
                                                    float fallback = 0.0f);

// Strips and fans become triangles, and points and lines are left out. Throws InputError.
[[nodiscard]] std::vector<Primitive> read_primitives(const File& file, int mesh);

}  // namespace swathe::formats::gltf
