#pragma once

#include "city/ground/mosaic.hpp"
#include "city/ground/plots.hpp"
#include "city/ground/survey.hpp"

// A tile's triangles as faces.
namespace swathe::city::ground {

// What is seen.
void add_sheets(const Survey& survey, const geo::Box& tile, const Tesserae& laid, Plots& plots);
// What is walked on.
void add_solid_sheet(const Relief& relief, const Tesserae& laid, Draft& draft);

}  // namespace swathe::city::ground
