#pragma once

#include "city/buildings/frontage.hpp"

namespace swathe::city::buildings {

// Eaves, parapets, string courses, balconies and awnings. They are not solid, and keep clear of the strips.
void add_trim(Draft& draft, const Frontage& frontage, Random& random);

}  // namespace swathe::city::buildings
