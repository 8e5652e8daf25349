#pragma once

#include <span>

#include "mesh/mesh.hpp"

namespace swathe::forge {

// Darkens each vertex by how much of the sky the mesh hides from the surface round it.
// Glowing materials keep their colour.
void bake_occlusion(mesh::Mesh& mesh, std::span<const mesh::Material> materials);

}  // namespace swathe::forge
