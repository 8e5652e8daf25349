#pragma once

#include <optional>

#include "core/geometry.hpp"
#include "mesh/mesh.hpp"

namespace swathe::bench {

// The milliseconds that CGAL takes to clip a posed mesh and close one half; nothing if it cannot.
[[nodiscard]] std::optional<double> time_cgal_clip(const mesh::Mesh& posed, const Plane& plane);

}  // namespace swathe::bench
