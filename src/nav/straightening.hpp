#pragma once

struct rcContourSet;  // NOLINT(readability-identifier-naming)

namespace swathe::nav {

// Recast has one tolerance for all outlines. It must be under a voxel for the sake of walls, so it keeps the
// teeth of a slanting kerb, and a polygon for each. This takes them off wherever one region meets another.
void straighten_seams(const rcContourSet& outlines);

}  // namespace swathe::nav
