#pragma once

#include "nav/voxels.hpp"

namespace swathe::nav {

struct Regions {
    // By span. A region has one, which tells its paving and its band of height.
    std::vector<unsigned char> areas;
    std::uint16_t count = 0;
};

// Cuts the floor that has room for a body into regions with no holes, and writes them into the spans.
// After that the voxels are fit for nothing but tracing outlines.
[[nodiscard]] Regions mark_regions(Voxels& voxels);

[[nodiscard]] Paving paving_of(unsigned char area);

}  // namespace swathe::nav
