#pragma once

#include "city/ground/plots.hpp"
#include "city/ground/survey.hpp"

namespace swathe::city::ground {

// What lies on a way and is not solid: lane lines, zebra crossings, rails and the treads of steps.
void build_markings(const Survey& survey, Plots& plots);

}  // namespace swathe::city::ground
