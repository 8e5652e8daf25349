#pragma once

#include <optional>

#include "city/buildings/outline.hpp"

namespace swathe::city::buildings {

// The straight skeleton of a polygon: where its edges meet as they all move inward at one speed. With the
// distance moved as the height, it is a roof that slopes at 45 degrees.
struct Skeleton {
    std::vector<std::vector<glm::vec3>> faces;  // one for each edge, starting with that edge's two ends
    geo::Polygons deck;                         // what was left when the edges were stopped
    float run = 0.0f;                           // m that they moved
};

// An edge that is a gable stays where it is, and so its face is upright. Nothing for a polygon that touches
// or crosses itself.
[[nodiscard]] std::optional<Skeleton> skeleton_of(std::span<const Edge> edges,
                                                  const std::vector<bool>& gables, float longest_run);

}  // namespace swathe::city::buildings
