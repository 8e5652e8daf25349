#pragma once

#include "city/ground/plots.hpp"
#include "city/ground/survey.hpp"

// None of it is solid, so that it neither snags a runner nor costs navigation anything.
namespace swathe::city::ground {

// Where they are mapped, and along the ways that have none. Returns where they stand.
[[nodiscard]] geo::Line build_lamps(const Survey& survey, Plots& plots);
// In the middle of each basin that is wide enough.
void build_fountains(const Survey& survey, Plots& plots);
void build_benches_and_bollards(const Survey& survey, Plots& plots);

}  // namespace swathe::city::ground
