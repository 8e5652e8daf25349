#pragma once

#include <span>

#include "mesh/mesh.hpp"

namespace swathe::formats::obj {

// Cuts a polygon of three or more corners, convex or not, into two triangles fewer, with the same winding.
[[nodiscard]] std::vector<std::uint32_t> triangulate(std::span<const mesh::Vertex> corners);

}  // namespace swathe::formats::obj
