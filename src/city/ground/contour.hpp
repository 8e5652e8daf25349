#pragma once

#include "geo/height_grid.hpp"

namespace swathe::city::ground {

// Rings with the samples that are above `level` on their left, by marching squares. Those that reach the
// grid's edge close just outside it.
[[nodiscard]] std::vector<geo::Line> contours_of(const geo::HeightGrid& grid, float level);

}  // namespace swathe::city::ground
