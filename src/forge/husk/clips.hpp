#pragma once

#include <vector>

#include "mesh/model.hpp"

namespace swathe::forge::husk_parts {

inline constexpr float stride = 3.5f;        // m in one loop of the run
inline constexpr float crawl_stride = 1.3f;  // and of the crawl
inline constexpr float blow_seconds = 0.1f;  // into the strike

// In the order of mesh::Motion.
[[nodiscard]] std::vector<mesh::Clip> clips();

}  // namespace swathe::forge::husk_parts
