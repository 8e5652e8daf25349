#pragma once

#include "forge/shape/kit.hpp"

// These are modelled in the space of a tracked hand: see forge/tracked.hpp.
namespace swathe::forge::tracked_parts {

inline constexpr float rake = 24.0f;  // degrees by which a handle leans forward in the fist

// A right fist, and a cuff that runs back along +Z.
void add_gauntlet(Kit& kit);
// A gun's handle, with an arm that reaches forward from each end.
void add_yoke(Kit& kit);

}  // namespace swathe::forge::tracked_parts
