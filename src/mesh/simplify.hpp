#pragma once

#include "mesh/mesh.hpp"

namespace swathe::mesh {

// Merges identical vertices, drops unused ones, and orders the rest for the GPU's caches.
[[nodiscard]] Mesh optimised(const Mesh& mesh);

// Collapses edges, least visible first, until the mesh fits the budget or nothing more can go.
// Small shells flatten and then vanish, so the result is for drawing, not for cutting.
[[nodiscard]] Mesh simplified(const Mesh& mesh, std::size_t triangle_budget);

}  // namespace swathe::mesh
