#pragma once

#include "crowd/walk_field_builder.hpp"
#include "nav/voxels.hpp"

namespace swathe::nav {

// A tile of the walk field: a patch for each floor at the centre of each cell.
[[nodiscard]] std::vector<crowd::Patch> patches_of(const Voxels& voxels, std::span<const Face> faces);

}  // namespace swathe::nav
