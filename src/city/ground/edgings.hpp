#pragma once

#include "city/ground/mosaic.hpp"
#include "city/ground/plots.hpp"
#include "city/ground/survey.hpp"

// What runs along the border between two kinds of ground.
namespace swathe::city::ground {

// Beside streets, round fountains and along quays. They are not solid.
void add_kerbs(const Survey& survey, std::span<const Border> borders, Plots& plots);
// From the land down into the water: a quay where it is paved, and otherwise a slope.
void add_banks(const Survey& survey, std::span<const Border> shores, const Mosaic& mosaic, Plots& plots);

}  // namespace swathe::city::ground
