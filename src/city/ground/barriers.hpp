#pragma once

#include "city/ground/plots.hpp"
#include "city/ground/survey.hpp"

namespace swathe::city::ground {

// Walls, hedges and fences. They are open at gates and wherever a way crosses them, so none cuts a path.
// Returns points along them.
[[nodiscard]] geo::Line build_barriers(const Survey& survey, Plots& plots);

}  // namespace swathe::city::ground
