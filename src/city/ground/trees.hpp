#pragma once

#include "city/ground/tiles.hpp"

namespace swathe::city::ground {

// Those that are mapped, and as many at the spots as the ground there calls for and the budget allows.
// Returns where they stand.
[[nodiscard]] geo::Line build_trees(const Survey& survey, std::span<const Spot> spots, Plots& plots);

}  // namespace swathe::city::ground
