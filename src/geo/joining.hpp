#pragma once

#include "geo/shapes.hpp"

namespace swathe::geo {

// Each line in turn runs on into the one that starts nearest to its end, until it closes or none is within
// `widest_gap`. No line may be empty.
[[nodiscard]] std::vector<Line> joined_end_to_start(std::span<const Line> lines, float widest_gap);

}  // namespace swathe::geo
