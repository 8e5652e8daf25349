#pragma once

#include <map>

#include "core/function_ref.hpp"
#include "formats/gltf/nodes.hpp"
#include "mesh/mesh.hpp"

namespace swathe::formats::gltf {

// Four joints and their weights for each vertex, as the file has them: the joints are not yet checked.
struct Influences {
    std::vector<glm::vec4> joints, weights;
};

// Many primitives may share one long list of vertices, so each reads only those that it uses.
struct UsedVertices {
    std::size_t out_of = 0;
    std::vector<std::uint32_t> numbers;  // rising
};

// In its mesh's own space. Materials count as read_materials() lists them, and a missing normal is zero.
struct Primitive {
    mesh::Mesh mesh;
    std::vector<Influences> influences;
    const tinygltf::Primitive* source = nullptr;
    UsedVertices used;
};

// One value for each vertex in use: the fallback, if the attribute is absent. Throws InputError.
[[nodiscard]] std::vector<glm::vec4> read_attribute(const File& file,
                                                    const std::map<std::string, int>& attributes,
                                                    const std::string& name, int components,
                                                    const UsedVertices& used, std::string_view place,
                                                    float fallback = 0.0f);

// Throws InputError.
[[nodiscard]] std::vector<Influences> read_influences(const File& file, const tinygltf::Primitive& source,
                                                      const UsedVertices& used, std::string_view place);

// A number from JOINTS, as an index into a skin of that many joints. Throws InputError.
[[nodiscard]] std::size_t checked_joint(const File& file, float number, std::size_t joints,
                                        std::string_view place);

// Moves each vertex by the matrix for it, and turns mirrored triangles over. Throws InputError.
void place_vertices(const File& file, mesh::Mesh& mesh, std::string_view place,
                    FunctionRef<glm::mat4(std::size_t vertex)> matrix_for);

// Counts the scene's triangles, with every instance, before any is read. Throws InputError if too many.
void check_triangle_count(const File& file, const Hierarchy& hierarchy);

// Strips and fans become triangles, and points and lines are left out. Throws InputError.
[[nodiscard]] std::vector<Primitive> read_primitives(const File& file, int mesh);

}  // namespace swathe::formats::gltf
