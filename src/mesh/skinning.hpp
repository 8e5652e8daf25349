#pragma once

#include <span>

#include "core/transform.hpp"
#include "mesh/mesh.hpp"

namespace swathe::mesh {

// The mesh as a skinning pose leaves it: what the vertex shader does, on the CPU.
[[nodiscard]] Mesh skinned(Mesh mesh, std::span<const Transform> pose);

}  // namespace swathe::mesh
