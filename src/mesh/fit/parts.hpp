#pragma once

#include "mesh/fit/anatomy.hpp"
#include "mesh/fit/reduction.hpp"

namespace swathe::mesh::fit {

// Divides the character's mesh among about a dozen major joints, and gives each a capsule and a fragment.
// Also places the ember.
void add_parts(Character& character, const Figure& figure, const Anatomy& anatomy, const Reducer& reducer);

}  // namespace swathe::mesh::fit
