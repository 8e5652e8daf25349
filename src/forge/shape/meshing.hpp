#pragma once

#include "core/geometry.hpp"
#include "forge/shape/kit.hpp"
#include "mesh/mesh.hpp"

namespace swathe::forge {

struct Meshing {
    Size smallest = Size::small;
    bool bevels = true;
    float face_shade = 1.0f;  // below 1, bevels stand out from the faces as worn edges do
};

// Triangles for the parts. Bevels borrow the normals of the faces beside them, so they shade as if rounded.
[[nodiscard]] mesh::Mesh to_mesh(std::span<const Part> parts, const Meshing& meshing);

void append(mesh::Mesh& mesh, const mesh::Mesh& more);
[[nodiscard]] Bounds bounds_of(const mesh::Mesh& mesh);

}  // namespace swathe::forge
