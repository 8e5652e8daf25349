#pragma once

#include <cstdint>
#include <vector>

#include "mesh/mesh.hpp"

namespace swathe::mesh {

// The mesh's indices, with all the vertices at one position replaced by the first of them.
[[nodiscard]] std::vector<std::uint32_t> welded_indices(const Mesh& mesh);

// Whether the welded mesh is watertight shells and nothing else: every edge is crossed once in each
// direction, and the triangles round every vertex form one fan. Shells may pass through each other.
[[nodiscard]] bool is_closed_manifold(const Mesh& mesh);

}  // namespace swathe::mesh
