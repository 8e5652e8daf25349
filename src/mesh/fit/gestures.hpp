#pragma once

#include "mesh/fit/puppet.hpp"

namespace swathe::mesh::fit {

// The share of a strike that has passed when its blow lands.
inline constexpr float blow_share = 0.2f;

// How a figure moves where its file has no clip, as a change from standing. `progress` runs from 0 to 1.
[[nodiscard]] Gesture gesture_for(Motion motion, float progress, const Anatomy& anatomy);

}  // namespace swathe::mesh::fit
