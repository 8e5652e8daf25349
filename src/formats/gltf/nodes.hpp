#pragma once

#include <glm/mat4x4.hpp>

#include "formats/gltf/file.hpp"

// All of these throw InputError.
namespace swathe::formats::gltf {

// The nodes at rest. Each vector but `scene` has one entry for each node.
struct Hierarchy {
    std::vector<int> parents;  // -1 for a root
    std::vector<glm::mat4> to_world;
    std::vector<int> scene;  // the nodes of the default scene, each after its parent
    std::vector<int> all;    // likewise, of the whole file
};

[[nodiscard]] Hierarchy read_hierarchy(const File& file);

[[nodiscard]] glm::mat4 to_parent(const File& file, int index);

// One for each joint of the skin.
[[nodiscard]] std::vector<glm::mat4> inverse_bind_matrices(const File& file, int skin);

// For each joint of a skin, the matrix from the bind pose to the world.
[[nodiscard]] std::vector<glm::mat4> rest_pose(const File& file, const Hierarchy& hierarchy, int skin);

// Where a node's mesh stands in the node's space: once, or as often as EXT_mesh_gpu_instancing says.
[[nodiscard]] std::vector<glm::mat4> instances_of(const File& file, int node);
[[nodiscard]] std::size_t instance_count(const File& file, int node);

}  // namespace swathe::formats::gltf
