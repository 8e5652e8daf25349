#pragma once

#include "city/ground/plots.hpp"
#include "city/ground/survey.hpp"

namespace swathe::city::ground {

// Spans on their piers, and the walled ramps that lead to them.
void build_bridges(const Survey& survey, Plots& plots);

}  // namespace swathe::city::ground
